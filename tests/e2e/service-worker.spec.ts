import { goHome } from './support/editor';
import { expect, test } from './support/test';

test.use({ serviceWorkers: 'allow' });

test('keeping a copy of the app does not change the address that Back returns to', async ({ page, baseURL }) => {
  await goHome(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.goto('/rules');
  await page.goBack();
  await expect(page.getByRole('link', { name: 'Play Heron Marsh', exact: true })).toBeVisible();
  expect(page.url()).toBe(new URL('/', baseURL).href);
});
