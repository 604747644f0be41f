import AxeBuilder from '@axe-core/playwright';
import { button, choose, editCourse, press } from './support/editor';
import { expect, test } from './support/test';

async function expectAccessible(page, part = 'html') {
  await expect(page.locator(part)).toBeVisible();
  const { violations } = await new AxeBuilder({ page })
    .include(part)
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect.soft(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

for (const colorScheme of ['light', 'dark']) {
  test(`the editor, its dialogs and the home screen have no serious axe finding in ${colorScheme}`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await editCourse(page, { holes: [{ par: 3 }], range: { zones: [{ points: 1, hexes: ['A1'] }] } });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    await expectAccessible(page);
    for (const open of [
      () => button(page, 'Help and shortcuts').click(),
      () => button(page, 'Share a link').click(),
      () => choose(page, 'More for this sheet', 'Resize'),
      () => choose(page, 'File', 'Earlier versions'),
      () => choose(page, 'File', 'New course'),
    ]) {
      await open();
      await expectAccessible(page, '[role=dialog]');
      await press(page, 'Escape');
    }
    await page.getByRole('link', { name: 'Hexlinks home' }).click();
    await expect(button(page, 'More for Test Links')).toBeVisible();
    await expectAccessible(page);
  });
}
