import { defineConfig } from '@playwright/test';
import { findBrowser, quietBrowserFlags } from './src/tooling/browser.ts';

const port = Number(process.env.TEST_PORT ?? 4399);

// `npm test` is run after every change, so it takes the vectors and what the tools promise. `test:pages` takes the rest.
const essentials = [
  'vectors',
  'vectors-page',
  'playground',
  'live-example',
  'diagnose',
  'answer',
  'privacy',
  'script-budgets',
].map((name) => `**/${name}.spec.ts`);

// Both cores are already busy, so more threads and processes only add work.
const frugalFlags = [
  '--js-flags=--single-threaded',
  '--in-process-gpu',
  '--enable-features=NetworkServiceInProcess2',
];

export default defineConfig({
  testDir: 'tests/e2e',
  projects: [
    { name: 'tools', testMatch: essentials },
    { name: 'pages', testMatch: '**/*.spec.ts', testIgnore: essentials },
  ],
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'dot',
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    launchOptions: { executablePath: findBrowser(), args: [...quietBrowserFlags, ...frugalFlags] },
  },
  webServer: { command: `node dist/lib/cli/main.js serve --port ${port}`, port },
});
