import { defineConfig } from '@playwright/test';
import usual from '../e2e/playwright.config';

/** Each test starts one server after the other on the same port. */
export default defineConfig({ ...usual, webServer: undefined, workers: 1, timeout: 180_000 });
