import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './support/golf';

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

for (const colorScheme of ['light', 'dark']) {
  test(`set-up, game, report and rules pass axe in ${colorScheme}`, async ({ page, golfer }) => {
    await page.emulateMedia({ colorScheme });
    await golfer.setUp({ Competition: 'Match play' });
    await expectAccessible(page);

    await page.getByRole('button', { name: 'Start the game' }).click();
    await page.getByText('Options and designer’s tools').click();
    await golfer.playUntil(golfer.button(/^Land/));
    await expectAccessible(page);

    await page.getByRole('link', { name: 'Design' }).click();
    await page.getByText('Report', { exact: true }).click();
    await page.getByLabel('Show on the map').selectOption('to-go');
    await expect(page.getByText('Updating…')).toHaveCount(0);
    await expectAccessible(page);

    await page.goto('/rules');
    await expect(page.getByRole('heading', { name: 'Dicey Darts' })).toBeVisible();
    await expectAccessible(page);
  });
}
