import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/test';

test('the Rules page has the printed pictures, and leads through a first hole step by step', async ({ page }) => {
  // With bad dice the hole takes some sixty clicks.
  test.slow();
  await page.goto('/rules');
  await expect(page.getByRole('figure')).toHaveCount(11);
  await expect(page.getByRole('figure').first()).toContainText('six sides');
  await page.getByRole('link', { name: 'Play a guided first hole' }).click();

  const prompt = page.getByRole('region', { name: 'What comes next' });
  const guide = page.getByRole('complementary', { name: 'Guide' });
  const current = guide.locator('[aria-current=step]');
  const choose = (name) => prompt.getByRole('button', { name }).first().click();
  await choose('Roll for focus');
  await choose('Roll for the wind’s direction');
  await choose('Tee off');
  await expect(current).toHaveText('Club');
  await choose(/curved/i);
  await expect(current).toHaveText('Distance');
  await page.reload();
  await choose('Roll for distance');
  await expect(guide).toContainText('Yours passes on 1, 2, 3 or 4');
  await choose('Roll for accuracy');
  await expect(guide.getByRole('figure')).toContainText('turns once');
  await expectAccessible(page);

  // Whatever the dice do, ten strokes end the hole.
  const farewell = guide.getByRole('link', { name: 'print this course' });
  const onward = prompt
    .locator('[data-look=primary]')
    .or(prompt.getByRole('button', { name: /straight/i }))
    .first();
  while (!(await farewell.isVisible())) {
    const before = await prompt.innerText();
    await onward.click();
    await expect.poll(() => prompt.innerText()).not.toBe(before);
  }
  await farewell.click();
  await expect(page.getByText('2 pages of A4')).toBeVisible();
});
