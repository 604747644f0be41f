import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/golf';

test('set-up, game, report and rules pass axe', async ({ page, golfer }) => {
  await golfer.setUp({ Competition: 'Match play' });
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Start the game' }).click();
  await golfer.showTools();
  await page.getByText('Options', { exact: true }).click();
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
