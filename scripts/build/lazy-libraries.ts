import type { Plugin } from 'esbuild';

/**
 * Stands for `require` until the build ends. esbuild would wrap the real name in a helper, which hides
 * the library from tools that trace the files a deployment needs.
 */
const REQUIRE = '__requireLibrary';
const DEFINE_REQUIRE = `import { createRequire } from "node:module";
const require = createRequire(import.meta.url);
`;

/**
 * esbuild compiles each use of a name from a CommonJS module to a property read, and keeps that module's
 * prototype. So a proxy there sees the first use, be it of a function, a class or a constant.
 * The export is a function for the sake of default imports, which are given it whole.
 */
function standIn(library: string): string {
  return `let library;
    const load = () => (library ??= ${REQUIRE}(${JSON.stringify(library)}));
    const call = (...args) => (load().default ?? load())(...args);
    delete call.name;
    delete call.length;
    module.exports = Object.setPrototypeOf(call, new Proxy({}, { get: (_, name) => load()[name] }));`;
}

/**
 * Loads each statically imported library at its first use, so that importing a package to validate
 * costs no YAML parser. Node 20.19 can `require` an ES module too.
 * An import that matches `bundled` is left to esbuild.
 */
export function lazyLibraries(bundled: RegExp, format: 'esm' | 'cjs'): Plugin {
  return {
    name: 'lazy-libraries',
    setup(build) {
      build.onResolve({ filter: /^[^.]/, namespace: 'file' }, ({ path, kind }) => {
        if (bundled.test(path)) return undefined;
        const isLibrary = kind !== 'dynamic-import' && !/^(?:#|@agentfmt\/)/.test(path);
        return isLibrary ? { path, namespace: 'lazy' } : { path, external: true };
      });
      build.onLoad({ filter: /./, namespace: 'lazy' }, ({ path }) => ({ contents: standIn(path) }));
      build.onEnd(({ outputFiles = [] }) => {
        for (const file of outputFiles.filter(({ text }) => text.includes(REQUIRE))) {
          const code = file.text.replaceAll(REQUIRE, 'require');
          file.contents = Buffer.from(format === 'esm' ? DEFINE_REQUIRE + code : code);
        }
      });
    },
  };
}
