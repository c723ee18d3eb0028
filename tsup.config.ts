import { readFileSync } from 'node:fs';
import { defineConfig, type Options } from 'tsup';
import { fileByFile } from './scripts/build/file-by-file.ts';
import { lazyLibraries } from './scripts/build/lazy-libraries.ts';
import { shareOneChunk } from './scripts/build/share-one-chunk.ts';

interface Extras {
  /** Entries that `imports` in package.json names, and `exports` does not. */
  readonly privateEntries?: Record<string, string>;
  /** Folders of `src` that Node should get in one file. */
  readonly together?: readonly string[];
}

/**
 * Bundlers get `dist/module`, whose small files and plain imports let them drop what is unused.
 * Node gets `dist/esm` or `dist/cjs`, whose few files and lazy libraries let it start quickly.
 */
function library(folder: string, { privateEntries, together = [] }: Extras = {}): Options[] {
  const root = `packages/${folder}`;
  const { name, exports } = JSON.parse(readFileSync(`${root}/package.json`, 'utf8'));
  const indexOf = (subpath: string): string =>
    `${root}/src/${subpath.replace(/^internal\/(houston|rizom|cogitae)$/, 'formats/$1/rules')}/index.ts`;
  // Each subpath of `exports` is a folder of `src`.
  const subpaths = Object.keys(exports).flatMap((key) => key.match(/^\.\/([\w/]+)$/)?.[1] ?? []);
  const entry = {
    index: `${root}/src/index.ts`,
    ...Object.fromEntries(subpaths.map((subpath) => [subpath, indexOf(subpath)])),
  };

  const into = (outDir: string): Options => ({
    name: folder,
    outDir: `${root}/dist/${outDir}`,
    clean: true,
    silent: true,
  });
  // The plugins decide what is external. Without this, tsup would get in before them.
  const byPlugins: Options = { noExternal: [/./], removeNodeProtocol: false };
  const forNode = (format: 'esm' | 'cjs'): Options => ({
    ...into(format),
    ...byPlugins,
    entry: { ...entry, ...privateEntries },
    format,
    splitting: true,
    esbuildPlugins: [shareOneChunk(together.map(indexOf)), lazyLibraries(new RegExp(`^${name}`), format)],
  });
  const forBundlers: Options = {
    ...into('module'),
    ...byPlugins,
    entry: [`${root}/src/**/*.ts`],
    format: 'esm',
    splitting: false,
    esbuildPlugins: [fileByFile],
  };
  const declarations: Options = {
    ...into('types'),
    entry,
    external: [new RegExp(`^@agentfmt/(?!${folder})`)],
    format: ['esm', 'cjs'],
    // `npm run typecheck` does the checking.
    dts: { only: true, compilerOptions: { ignoreDeprecations: '6.0', noCheck: true } },
  };
  return [forNode('esm'), forNode('cjs'), forBundlers, declarations];
}

export default defineConfig([
  // The format packages import these parts of core, and not its conversions.
  ...library('core', {
    together: ['validators', 'rules'],
  }),
  ...library('houston'),
  ...library('rizom', { privateEntries: { 'web-transport': 'packages/rizom/src/client/web-transport.ts' } }),
  ...library('cogitae'),
]);
