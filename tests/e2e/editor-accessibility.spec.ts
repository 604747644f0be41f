import { DIALOG, expectAccessible } from './support/accessibility';
import { button, choose, editCourse, press } from './support/editor';
import { expect, test } from './support/test';

test('the editor, its dialogs and the home screen pass axe', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await editCourse(page, { holes: [{ par: 3 }], range: { zones: [{ points: 1, hexes: ['A1'] }] } });
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight), 'no scroll bar').toBe(0);
  await expectAccessible(page);
  for (const open of [
    () => button(page, 'Help and shortcuts').click(),
    () => button(page, 'Share a link').click(),
    () => choose(page, 'More for this sheet', 'Resize'),
    () => choose(page, 'File', 'Earlier versions'),
    () => choose(page, 'File', 'New course'),
  ]) {
    await open();
    await expectAccessible(page, DIALOG);
    await press(page, 'Escape');
  }
  await page.getByRole('link', { name: 'Hexlinks home' }).click();
  await expect(button(page, 'More for Test Links')).toBeVisible();
  await expectAccessible(page);
});
