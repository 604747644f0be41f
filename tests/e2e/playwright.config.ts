import { defineConfig } from '@playwright/test';
import { findBrowser } from '../../scripts/support/browser.js';

const port = Number(process.env.HEXLINKS_TEST_PORT ?? 4317);

export default defineConfig({
  outputDir: '../../test-results',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    viewport: { width: 1400, height: 860 },
    locale: 'en-GB',
    // Packing the scripts and fonts anew for every test would keep the server busy.
    extraHTTPHeaders: { 'Accept-Encoding': 'identity' },
    serviceWorkers: 'block',
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: {
      executablePath: await findBrowser(),
      // A name that is not this computer's, for the tests on plain HTTP.
      args: ['--host-resolver-rules=MAP kitchen.test 127.0.0.1'],
    },
  },
  webServer: { command: `node dist/cli.js serve --port ${port}`, cwd: '../..', port },
});
