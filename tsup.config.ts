import { defineConfig, type Options } from 'tsup';
import { internalSubpaths, SUBPATHS } from './scripts/build/entries.ts';
import { fileByFile } from './scripts/build/file-by-file.ts';

/** Jest cannot `require` an ES module, so the CommonJS files hold a copy of these libraries. A2A's needs one, jose. */
const ESM_ONLY = ['@a2a-js', '@atcute', '@sindresorhus/transliterate', 'p-retry'];

/** Node is slow to import these, which are CommonJS or many small files. A copy saves a third of core's time to load. */
const SLOW_TO_LOAD = ['crc-32', 'diff', 'ignore', 'jsonc-parser', 'picomatch', 'smol-toml'];

/** Node gets a few large files, which load quickly: as ESM, as CommonJS, and as declarations. */
const forNode = (name: string, subpaths: readonly string[]): Options => ({
  entry: ['.', ...subpaths, ...internalSubpaths(name)].map((path) => `packages/${name}/src/${path}/index.ts`),
  outDir: `packages/${name}/dist/node`,
  format: ['esm', 'cjs'],
  splitting: true,
  external: [/^@agentfmt\//],
  noExternal: [...ESM_ONLY, ...SLOW_TO_LOAD],
  esbuildOptions(options, { format }) {
    // jsonc-parser's main file cannot be bundled.
    options.mainFields = ['module', 'main'];
    if (format === 'esm') options.external = ESM_ONLY;
    // tsup's step to CommonJS breaks a class with fields and several `super` calls, which A2A's library has.
    else if (name === 'rizom') options.supported = { ...options.supported, 'class-field': false };
  },
  // `npm run typecheck` does the checking.
  dts: { compilerOptions: { ignoreDeprecations: '6.0', noCheck: true } },
  metafile: true,
});

/** Bundlers get one module for each source file, so that they can leave out whole files and libraries. */
const forBundlers = (name: string): Options => ({
  entry: [`packages/${name}/src/**/*.ts`],
  outDir: `packages/${name}/dist/module`,
  format: 'esm',
  splitting: false,
  // Leaves every import to the plugin.
  noExternal: [/./],
  esbuildPlugins: [fileByFile],
  esbuildOptions(options) {
    options.dropLabels = ['nodeOnly'];
  },
});

export default defineConfig(
  Object.entries(SUBPATHS)
    .flatMap(([name, subpaths]) => [forNode(name, subpaths), forBundlers(name)])
    .map((options) => ({ ...options, clean: true, silent: true, removeNodeProtocol: false })),
);
