import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const root = fileURLToPath(new URL('../..', import.meta.url));

export default defineConfig({
  root,
  resolve: { alias: { '@': root } },
  // Solving a whole course on a slow machine takes its time. Speed is for the benchmarks to judge.
  test: {
    dir: 'tests/unit',
    globalSetup: 'tests/unit/global-setup.ts',
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
  },
});
