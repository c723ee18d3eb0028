/**
 * Makes `instanceof` hold between copies of a class: a Node app that mixes `import` and `require` loads two.
 * Call it in the class's `static` block. `name` is given, since a minifier changes the class's own.
 */
export function brand(type: abstract new (...args: never[]) => object, name: string): void {
  // biome-ignore lint: tsup.config.ts drops what has this label for bundlers, since a bundle holds one copy.
  nodeOnly: {
    const mark = Symbol.for(`agentfmt.${name}`);
    Object.defineProperty(type.prototype, mark, { value: true });
    Object.defineProperty(type, Symbol.hasInstance, {
      value(this: unknown, value: unknown): boolean {
        // An app's subclass inherits this function, and must not claim every instance of its parent.
        if (this !== type) return Function.prototype[Symbol.hasInstance].call(this, value);
        return typeof value === 'object' && value !== null && mark in value;
      },
    });
  }
}
