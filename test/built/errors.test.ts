import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { PUBLIC_ENTRIES } from './app.ts';

/** Runs `expression` in an app that has each error class twice: in `imported`, and in `required`. */
function inMixedApp(expression: string) {
  const program = `import { createRequire } from 'node:module';
    const entries = ${JSON.stringify(PUBLIC_ENTRIES.map((entry) => `@agentfmt/${entry}`))};
    const errorsOf = (modules) => Object.fromEntries(
      modules.flatMap(Object.entries).filter(([, value]) => value?.prototype instanceof Error),
    );
    const require = createRequire(import.meta.url);
    const imported = errorsOf(await Promise.all(entries.map((entry) => import(entry))));
    const required = errorsOf(entries.map((entry) => require(entry)));
    const caught = (action) => { try { action(); } catch (error) { return error; } };
    console.log(JSON.stringify(${expression}));`;
  return JSON.parse(
    execFileSync(process.execPath, ['--input-type=module', '--eval', program], { encoding: 'utf8' }),
  );
}

it('what a required package throws is an instance of the imported class', () => {
  expect(
    inMixedApp(`[
      imported.ValidationError === required.ValidationError,
      caught(() => require('@agentfmt/houston').AgentIR.parse(1)) instanceof imported.ValidationError,
      caught(() => require('@agentfmt/core').convert({ 'CLAUDE.md': 'Hi' }, { to: 'rizom' })) instanceof imported.ConversionError,
    ]`),
  ).toEqual([false, true, true]);
});

it('every error class takes the same errors from either copy as plain inheritance gives it', () => {
  const { inherited, ...across } = inMixedApp(`(() => {
    const names = Object.keys(imported);
    const table = (holds) => Object.fromEntries(names.map((a) => [a, names.filter((b) => holds(a, b))]));
    const sample = (type) => Object.create(type.prototype);
    return {
      inherited: table((a, b) => imported[b].prototype.isPrototypeOf(sample(imported[a]))),
      toRequired: table((a, b) => sample(imported[a]) instanceof required[b]),
      toImported: table((a, b) => sample(required[a]) instanceof imported[b]),
    };
  })()`);
  expect(inherited.AuthError.sort()).toEqual(['AuthError', 'RequestError']);
  // A class that fails here lacks its call of `brand`.
  expect(across).toEqual({ toRequired: inherited, toImported: inherited });
});

it("an app's subclass and look-alikes are told apart", () => {
  expect(
    inMixedApp(`(() => {
      class Own extends imported.ValidationError {}
      const lookAlike = Object.assign(new Error(), { name: 'ValidationError', issues: [] });
      return [
        [new Own([]) instanceof Own, new Own([]) instanceof required.ValidationError],
        new imported.ValidationError([]) instanceof Own,
        [lookAlike, null, 'text'].some((value) => value instanceof imported.ValidationError),
      ];
    })()`),
  ).toEqual([[true, true], false, false]);
});
