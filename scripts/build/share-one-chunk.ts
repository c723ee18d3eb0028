import { resolve } from 'node:path';
import type { Plugin } from 'esbuild';

/**
 * Puts these modules into one chunk, since Node spends about half a millisecond on each file it imports.
 * esbuild makes a chunk for each set of entries that reach a module, so here every entry reaches them all.
 */
export function shareOneChunk(modules: readonly string[]): Plugin {
  const imports = modules.map((path) => `import ${JSON.stringify(resolve(path))};`).join('\n');
  return {
    name: 'share-one-chunk',
    setup(build) {
      build.onResolve({ filter: /./ }, ({ path, kind, namespace }) => {
        if (kind === 'entry-point') return { path, namespace: 'entry' };
        return namespace === 'entry' ? { path } : undefined;
      });
      build.onLoad({ filter: /./, namespace: 'entry' }, ({ path }) => ({
        contents: `${imports}\nexport * from ${JSON.stringify(resolve(path))};`,
      }));
    },
  };
}
