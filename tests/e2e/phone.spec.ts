import { expectAccessible } from './support/accessibility';
import { keepScore, markThrow, scoreButton } from './support/darts';
import { button, editCourse, goHome, moreOptions } from './support/editor';
import { expect, test } from './support/golf';

const WHOLLY = { ratio: 0.98 };

const areaOf = async (stage) => {
  const { width, height } = await stage.element.boundingBox();
  return width * height;
};

for (const [width, height] of [
  [390, 720],
  [360, 560],
  [560, 360],
]) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });

    test('a hole is played with hexes a finger can pick, and the next action in view', async ({
      page,
      stage,
      golfer,
    }) => {
      await goHome(page);
      await page.getByRole('link', { name: 'Play Heron Marsh', exact: true }).tap();
      await moreOptions(page);
      await page.getByLabel('Seed').fill('phone');
      await button(page, 'Start the game').tap();
      await golfer.playUntil(golfer.button('Next hole'), async (next) => {
        await expect(next).toBeInViewport(WHOLLY);
        const isAiming = await page.getByTestId('forecast').isVisible();
        await expect.poll(async () => (await stage.camera()).scale).toBeGreaterThan(isAiming ? 14.9 : 8.9);
        await next.tap();
      });
      expect(await areaOf(stage)).toBeGreaterThan(0.3 * width * height);
      await button(page, 'Fold the panel').tap();
      await expect(golfer.next).toBeInViewport(WHOLLY);
      await expectAccessible(page);
    });

    test('the scorekeeper sees the Score button and the totals', async ({ page }) => {
      await keepScore(page);
      await markThrow(page, 2, 6);
      await scoreButton(page).tap();
      await markThrow(page, 3, 1);
      await expect(scoreButton(page)).toBeInViewport(WHOLLY);
      await expect(page.getByRole('list', { name: 'Left to score' }).getByText('88')).toBeInViewport(WHOLLY);
    });

    test('the editor’s panel folds away', async ({ page, stage }) => {
      await editCourse(page);
      const before = await areaOf(stage);
      await button(page, 'Fold the panel').tap();
      await expect.poll(() => areaOf(stage)).toBeGreaterThan(1.4 * before);
    });
  });
}
