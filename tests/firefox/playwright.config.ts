import { defineConfig } from '@playwright/test';
import { findFirefox } from '../../scripts/support/browser.js';
import usual from '../e2e/playwright.config';

/** The tests that are tagged as main paths, in an ordinary Firefox, which Playwright drives through WebDriver BiDi. */
export default defineConfig({
  ...usual,
  testDir: '../e2e',
  grep: /@main/,
  workers: 1,
  timeout: 120_000,
  use: {
    ...usual.use,
    browserName: 'firefox',
    channel: 'moz-firefox',
    extraHTTPHeaders: undefined,
    screenshot: 'only-on-failure',
    // Playwright cannot ask Firefox for less motion, but a setting does.
    launchOptions: { executablePath: findFirefox(), firefoxUserPrefs: { 'ui.prefersReducedMotion': 1 } },
  },
});
