import { defineConfig } from 'vitest/config';
import shared from '../../vitest.config.ts';

export default defineConfig({
  ...shared,
  test: { include: ['test/loaders/*.test.ts'], testTimeout: 180_000, maxWorkers: 2 },
});
