import { fileURLToPath } from 'node:url';
import { configDefaults, defineConfig } from 'vitest/config';

const packages = fileURLToPath(new URL('packages', import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^@agentfmt\/(\w+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^@agentfmt\/(\w+)\/([\w/-]+)$/, replacement: `${packages}/$1/src/$2/index.ts` },
    ],
  },
  test: {
    include: ['{packages/*/test,scripts,test}/**/*.test.ts'],
    // `npm run test:loaders` runs these, since they install other vendors' programs.
    exclude: [...configDefaults.exclude, 'test/loaders/**'],
    // A worker loads and warms up the sources once, for all its files. So a test must undo what it does to globals.
    isolate: false,
    // Vitest leaves one core free, which on a small machine is half of them.
    maxWorkers: '100%',
    globalSetup: 'test/built/shared-folder.ts',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    typecheck: { include: ['packages/*/test/**/*.test-d.ts'], tsconfig: 'test/tsconfig.json' },
  },
});
