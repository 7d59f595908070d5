import { defineConfig } from '@playwright/test';
import { findBrowser, quietBrowserFlags } from './src/tooling/browser.ts';

const port = Number(process.env.TEST_PORT ?? 4399);

// Checking each page and each state of the tools for accessibility takes minutes, and so does building a second site.
// They have a command of their own.
const sweeps = [
  'every-page.spec.ts',
  'tools-accessibility.spec.ts',
  'sender-site.spec.ts',
  'base-path.spec.ts',
];

// Both cores are already busy, so more threads and processes only add work.
const frugalFlags = [
  '--js-flags=--single-threaded',
  '--in-process-gpu',
  '--enable-features=NetworkServiceInProcess2',
];

export default defineConfig({
  testDir: 'tests/e2e',
  projects: [
    { name: 'tools', testMatch: '**/*.spec.ts', testIgnore: sweeps },
    { name: 'pages', testMatch: sweeps },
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
