import { expectAccessible } from './support/accessibility';
import { button, goHome, moreOptions } from './support/editor';
import { expect, test } from './support/golf';
import { downloadedPdf } from './support/printing';

const link = (page, name) => page.getByRole('link', { name, exact: true });

test('the Rules page has the printed pictures, and leads to the first lesson', async ({ page }) => {
  await page.goto('/rules');
  await expect(page.getByRole('figure')).toHaveCount(11);
  await expect(page.getByRole('figure').first()).toContainText('six sides');
  await link(page, 'Play lesson 1').click();
  await expect(page.getByRole('region', { name: 'How to play' }).getByRole('figure')).toHaveCount(4);
});

test('the first lesson’s page is two taps from the home screen, and so is the pack of all', async ({ page }) => {
  await goHome(page);
  await link(page, 'Print lesson 1').click();
  expect((await downloadedPdf(page)).pages).toMatchObject([{ text: expect.stringContaining('Draw the line') }]);
  await page.goBack();
  await link(page, 'Print all lessons').click();
  expect((await downloadedPdf(page)).pages).toHaveLength(8);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

  test('a family plays a lesson to the podium, and the browser remembers them', { tag: '@main' }, async ({
    page,
    golfer,
  }) => {
    await goHome(page);
    for (const name of ['Play lesson 1', 'Print lesson 1']) await expect(link(page, name)).toBeInViewport();
    await expect(button(page, 'New course')).toBeInViewport();
    await link(page, 'Play lesson 1').click();
    await button(page, 'Add a player').click();
    for (const [seat, name] of ['Ann', 'Ben'].entries()) await page.getByLabel(`Name of player ${seat + 1}`).fill(name);
    await page.getByText('Handicaps', { exact: true }).click();
    await page.getByLabel('Handicap of Ben').fill('30');
    await moreOptions(page);
    await page.getByLabel('Seed').fill('family');
    await expectAccessible(page);
    await button(page, 'Start the game').click();
    await expect(page.getByRole('complementary', { name: 'Guide' })).toContainText('Choose a club');
    await golfer.next.click();
    await expect(page.getByRole('list', { name: 'The dice of Ann' })).toBeInViewport({ ratio: 1 });
    await expect(page.getByTestId('to-the-cup')).toHaveText('14 to the cup');

    await goHome(page);
    await link(page, 'Go on with the game').click();
    await golfer.playUntil(golfer.result);
    const ending = page.getByRole('region', { name: 'The end of the game' });
    await expect(ending.getByRole('list', { name: 'Podium' }).locator('strong')).toHaveText(['Ben', 'Ann']);
    await expect(ending.getByRole('region', { name: 'Best shots' }).getByRole('listitem')).toHaveCount(2);
    const [record] = (await ending.getByText('The first record here').textContent()).match(/\d+ strokes, by \w+/);
    await expect(page.getByText('costliest')).toBeHidden();
    await expectAccessible(page);

    await button(page, 'Take back a step').click();
    await button(page, 'Redo the step').click();
    await expect(ending.getByText('The first record here')).toBeVisible();
    await golfer.button('Next lesson').click();
    await expect(page.getByLabel('Name of player 2')).toHaveValue('Ben');
    await page.goBack();
    await golfer.button('Rematch').click();
    await expect(golfer.title).toHaveText('Ann, stroke 1');
    await golfer.choose('New game');

    await link(page, 'Hexlinks home').click();
    await expect(page.getByRole('link', { name: /^Lesson 1/ })).toContainText(record);
    await expect(link(page, 'Play lesson 2')).toBeVisible();
  });
});
