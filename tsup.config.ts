import { readFileSync } from 'node:fs';
import { defineConfig, type Options } from 'tsup';

/** Each subpath of a package's `exports` is a folder of its `src`, with an `index.ts`. */
function library(name: string): Options {
  const root = `packages/${name}`;
  const manifest = JSON.parse(readFileSync(`${root}/package.json`, 'utf8'));
  const subpaths = Object.keys(manifest.exports).flatMap((key) => key.match(/^\.\/(\w+)$/)?.[1] ?? []);
  return {
    name,
    entry: {
      index: `${root}/src/index.ts`,
      ...Object.fromEntries(subpaths.map((subpath) => [subpath, `${root}/src/${subpath}/index.ts`])),
    },
    outDir: `${root}/dist`,
    external: Object.keys(manifest.dependencies),
    format: ['esm', 'cjs'],
    splitting: true,
    clean: true,
    dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
  };
}

export default defineConfig(['core', 'houston', 'rizom', 'cogitae'].map(library));
