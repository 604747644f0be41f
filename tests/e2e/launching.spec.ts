import { courseFile, expectSaved, expectTitle, rename } from './support/editor';
import { test } from './support/test';

test('a file from the desktop opens, and a reload does not put it over the edits', async ({ page }) => {
  // As an installed app gets it, here on every load.
  await page.addInitScript((text) => {
    const handle = { name: 'a.course.json', getFile: async () => new File([text], 'a.course.json') };
    const value = { setConsumer: (consume) => consume({ files: [handle] }) };
    Object.defineProperty(window, 'launchQueue', { value });
  }, courseFile());
  await page.goto('/');
  await expectTitle(page, 'Test Links');
  await rename(page, 'Changed');
  await expectSaved(page);
  await page.reload();
  await page.waitForLoadState('networkidle');
  await expectTitle(page, 'Changed');
});
