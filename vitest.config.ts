import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';

/** A unit test that replaces a module or a built-in, or imports a worker, runs through Vite in a process of its own. */
const ALONE = '**/*.alone.test.ts';

const project = (name: string, test: TestProjectInlineConfiguration['test'] = {}) => ({
  extends: true as const,
  test: { name, dir: `tests/${name}`, include: ['**/*.test.ts'], ...test },
});

export default defineConfig({
  test: {
    // By default one core is left idle, which on two cores doubles the time.
    maxWorkers: '100%',
    // Only a guard against hangs: speed is measured by the benchmark.
    testTimeout: 120_000,
    hookTimeout: 300_000,
    projects: [
      project('unit', {
        exclude: [ALONE],
        // Nearly every file imports the whole library, so they share one copy. It runs quicker without Vite.
        isolate: false,
        experimental: { viteModuleRunner: false, nodeLoader: false },
      }),
      project('unit-alone', { dir: 'tests/unit', include: [ALONE] }),
      ...['command', 'engines', 'oracles', 'package', 'receivers'].map((name) => project(name)),
    ],
  },
});
