import type { Plugin } from 'esbuild';

/** jsonc-parser's main file is UMD, which fails at run time once esbuild has bundled it for Node. */
const BUNDLES_BETTER = new Map([['jsonc-parser', 'jsonc-parser/lib/esm/main.js']]);

/** Follows no import, so that each source file becomes one module. */
export const fileByFile: Plugin = {
  name: 'file-by-file',
  setup(build) {
    build.onResolve({ filter: /./ }, ({ path, kind }) => {
      if (kind === 'entry-point') return undefined;
      return { path: BUNDLES_BETTER.get(path) ?? path.replace(/\.ts$/, '.js'), external: true };
    });
  },
};
