import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const root = fileURLToPath(new URL('../..', import.meta.url));

export default defineConfig({
  root,
  resolve: { alias: { '@': root } },
  // Solving a whole course on a slow machine takes its time. Speed is for the benchmarks to judge.
  test: {
    globalSetup: 'tests/unit/global-setup.ts',
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
    projects: [
      // lib/ is pure, so its tests can share the loaded and compiled code.
      { extends: true, test: { name: 'lib', dir: 'tests/unit', exclude: ['app/**'], isolate: false } },
      { extends: true, test: { name: 'app', dir: 'tests/unit/app' } },
    ],
  },
});
