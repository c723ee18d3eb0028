import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const packages = fileURLToPath(new URL('packages', import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^@agentfmt\/(\w+)$/, replacement: `${packages}/$1/src/index.ts` },
      {
        find: /^@agentfmt\/core\/internal\/(houston|rizom|cogitae)$/,
        replacement: `${packages}/core/src/formats/$1/rules/index.ts`,
      },
      { find: /^@agentfmt\/(\w+)\/([\w/]+)$/, replacement: `${packages}/$1/src/$2/index.ts` },
    ],
  },
  test: {
    include: ['{packages/*/test,scripts,test}/**/*.test.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    typecheck: { include: ['packages/*/test/**/*.test-d.ts'], tsconfig: 'test/tsconfig.json' },
  },
});
