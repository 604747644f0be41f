import { courseText } from '../unit/support';
import { colorAt } from './support/editor';
import { expect, LINKS, test } from './support/golf';

const TEED_UP = 'roll 1, tee G12';

test('P goes from the editor to the tee, the mouse finishes the hole, and P goes back', async ({
  page,
  stage,
  golfer,
}) => {
  await golfer.edit();
  await page.keyboard.press('p');
  await expect(golfer.prompt).toContainText('The cup is at G5.');
  await stage.drag('E12');
  await expect(golfer.prompt).toContainText('on the fairway at E12, 8 hexes from the cup');
  await golfer.playUntil(golfer.result);
  await expect(golfer.result).toHaveText(/^Designer finishes with \d+ strokes?\.$/);
  await golfer.button('Play again').click();
  await expect(golfer.button(/^Tee off/)).toBeVisible();
  await page.keyboard.press('p');
  await expect(page.getByRole('toolbar', { name: 'Tools' })).toBeVisible();
});

test('the keyboard alone finishes a hole', async ({ page, golfer }) => {
  await golfer.resume('', { focusPerHole: 2 });
  await expect(golfer.next).toHaveText('Tee off from G12');
  await page.keyboard.press('ArrowRight');
  await expect(golfer.next).toHaveText('Tee off from E12');
  await page.keyboard.press('Enter');
  await expect(golfer.button(/^Curved iron/)).toBeVisible();
  await page.keyboard.press('4');
  await expect(golfer.reroll).toContainText('2 focus left');
  await page.keyboard.press('r');
  await expect(golfer.reroll).toContainText('1 focus left');
  await golfer.playUntil(golfer.result, () => page.keyboard.press('Enter'));
  await expect(golfer.log).toContainText('stroke 1: curved iron from E12');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true });

  test('a tap shows the forecast, a second one plays, and map and actions stay in view', async ({
    page,
    stage,
    golfer,
  }) => {
    await golfer.resume(`${TEED_UP}, straight iron, roll 2 2, keep, roll 1`, { focusPerHole: 1 });
    await expect(golfer.reroll).toBeInViewport({ ratio: 1 });
    await page.touchscreen.tap(...(await stage.pixel('K10')));
    await expect(golfer.next).toHaveText('Land on the fairway at K10');
    await page.touchscreen.tap(...(await stage.pixel('K10')));
    await expect(golfer.log).toContainText('Wind roll');
    await golfer.playUntil(golfer.result, async (button) => {
      await expect(button).toBeInViewport({ ratio: 0.9 });
      await button.tap();
    });
    await expect(stage.element).toBeInViewport({ ratio: 0.99 });
  });
});

test('pointing at a hex shows its path and odds, and another path to it can be chosen', async ({
  page,
  stage,
  golfer,
}) => {
  await golfer.resume('roll 1, tee E12, curved iron, roll 3 3, roll 1', { real: true });
  await stage.hover('H7');
  await expect(golfer.next).toHaveText('Land on the fairway at H7');
  await expect(page.getByTestId('forecast')).not.toContainText('trees');
  await stage.drag('H7');
  await expect(golfer.button('Fly 3 hexes to the northeast and turn left')).toHaveAttribute('aria-pressed', 'true');
  await golfer.button('Fly 3 hexes to the north and turn right, over a tree at E10').click();
  await expect(page.getByTestId('forecast')).toContainText('in the trees (33%)');
  await golfer.next.click();
  await expect(golfer.prompt).toContainText('Roll 1 die to clear the trees');
});

test('a shot off the sheet can be chosen', async ({ page, golfer }) => {
  await golfer.resume(`${TEED_UP}, straight wood, roll 6 6 6, roll 1`);
  await expect(page.getByTestId('forecast')).toHaveText('It will end out of bounds.');
  await golfer.button('Land off the page').click();
  await expect(golfer.prompt).toContainText('Out of bounds costs two strokes.');
  await expect(golfer.title).toHaveText('Player 1, stroke 3');
});

test('with real dice the screen is the referee, and offers focus exactly when it is legal', async ({
  page,
  golfer,
}) => {
  await golfer.start({ Dice: 'Real dice, typed in' });
  await golfer.enterDice(1, 5, 1, 4);
  await expect(page.getByTestId('wind')).toHaveText('Wind to the north');
  await expect(golfer.reroll).toBeHidden();
  await golfer.button('Tee off from G12').click();
  await golfer.button('Straight iron').click();
  await golfer.enterDice(1, 1);
  await golfer.reroll.click();
  await expect(golfer.reroll).toBeHidden();
  await golfer.enterDice(2, 2);
  await expect(golfer.reroll).toContainText('1 focus left');
  await golfer.enterDice(3);
  await expect(golfer.prompt).toContainText('Accuracy check passed');
  await expect(golfer.reroll).toBeVisible();
  await golfer.button('Land at G8, and spin to G7').click();
  await expect(golfer.prompt).toContainText('Roll 2 dice for the wind');
  await expect(golfer.reroll).toBeHidden();
  await golfer.enterDice(4, 4);
  await expect(golfer.title).toHaveText('Player 1, stroke 2');
  await expect(golfer.reroll).toBeHidden();
  await expect(golfer.prompt).toContainText('On the green you must putt.');
  await golfer.button('Straight putter').click();
  await golfer.enterDice(1);
  await golfer.reroll.click();
  await golfer.enterDice(2);
  await expect(golfer.button('Land in the cup')).toBeVisible();
  await expect(golfer.reroll).toBeHidden();
  await golfer.next.click();
  await expect(golfer.prompt).toContainText('Player 1: 2 (birdie)');
});

test('focus is offered for a distance that is too short, and not for the check that cannot save it', async ({
  golfer,
}) => {
  await golfer.resume('roll 1, tee G12, drop E10, roll 1, keep, straight wedge, roll 2', {
    real: true,
    focusPerHole: 2,
  });
  await expect(golfer.prompt).toContainText('too short to leave the trees');
  await expect(golfer.reroll).toContainText('2 focus left');
  await golfer.enterDice(6);
  await expect(golfer.title).toHaveText('Player 1, stroke 2');
});

test('those who want no pause for focus get none', async ({ page, golfer }) => {
  await golfer.resume(`${TEED_UP}, straight iron, roll 1 1`, { focusPerHole: 6 });
  await expect(golfer.next).toHaveText('Keep the roll');
  await page.getByText('Options', { exact: true }).click();
  await page.getByLabel('Pause to offer focus').selectOption('Never');
  await expect(golfer.next).toHaveText(/^Land/);
  await expect(golfer.reroll).toContainText('6 focus left');
});

test('a designer drops a ball, fixes the wind, takes back a step and starts over', async ({ page, stage, golfer }) => {
  await golfer.resume(TEED_UP);
  await golfer.showTools();
  await page.getByLabel('Fix the wind').selectOption({ label: 'To the southwest' });
  await expect(page.getByTestId('wind')).toHaveText('Wind to the southwest');
  const drop = page.getByRole('button', { name: 'Drop a ball' });
  await drop.click();
  await stage.drag('A8');
  await expect(golfer.prompt).toContainText('in the sand at A8');
  await page.getByLabel('Hex to drop the ball on').fill('j9');
  await drop.click();
  await expect(page.getByText('A ball cannot be dropped in water').first()).toBeVisible();
  await page.getByRole('button', { name: 'Take back a step' }).click();
  await expect(golfer.prompt).toContainText('on the fairway at G12');
  await page.getByRole('button', { name: 'Start this hole over' }).click();
  await expect(golfer.button(/^Tee off/)).toBeVisible();
});

test('the view closes in on the cup, unless the player has zoomed', async ({ page, stage, golfer }) => {
  await golfer.resume('roll 1, tee G12, drop G15');
  const scale = async () => (await stage.camera()).scale;
  const dropOn = async (name) => {
    await page.getByLabel('Hex to drop the ball on').fill(name);
    await page.getByRole('button', { name: 'Drop a ball' }).click();
    await expect(golfer.prompt).toContainText(`at ${name}`);
  };
  const far = await scale();
  await golfer.showTools();
  await dropOn('G7');
  await expect.poll(scale).toBeGreaterThan(far);
  await page.reload();
  await stage.ready();
  await golfer.showTools();
  await page.getByRole('button', { name: 'Zoom in' }).click();
  const byHand = await scale();
  await dropOn('G15');
  expect(await scale()).toBe(byHand);
});

test('the caddie points at the best landing, and the review names the costliest choice on request', async ({
  page,
  golfer,
}) => {
  await golfer.resume(`${TEED_UP}, straight iron, roll 3 4, roll 1`, { real: true });
  await page.keyboard.press('ArrowRight');
  await golfer.button('Ask the caddie').click();
  await expect(page.getByTestId('advice')).toContainText('a landing in the cup, for a score of 1.00');
  await expect(golfer.next).toHaveText('Land in the cup');
  const offThePage = golfer.button('Land off the page');
  while (!(await offThePage.isVisible())) await page.keyboard.press('ArrowRight');
  await offThePage.click();
  await golfer.button('Straight iron').click();
  await golfer.enterDice(3, 4, 1);
  await golfer.button('Land in the cup').click();
  await expect(page.getByTestId('review')).toBeHidden();
  await golfer.button('Ask the caddie how it went').click();
  await expect(page.getByTestId('review')).toContainText(
    'costliest choice was a landing off the page on stroke 1. Choosing a landing in the cup saves',
  );
});

test.describe('with motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('the steps of a shot follow one another by themselves', async ({ golfer }) => {
    await golfer.resume(`${TEED_UP}, straight wedge, roll 4, roll 6`);
    await golfer.button('Land on the fairway at G10').click();
    await expect(golfer.log).toContainText('Wind roll');
    await expect(golfer.title).toHaveText('Player 1, stroke 2');
  });
});

test('a playtest keeps its wind, focus and drop through an edit', async ({ page, stage, golfer }) => {
  await golfer.edit();
  await page.keyboard.press('p');
  await page.getByLabel('Focus to try').selectOption('2');
  await page.getByRole('button', { name: 'Start with it' }).click();
  await page.getByLabel('Fix the wind').selectOption({ label: 'To the southwest' });
  await page.getByRole('button', { name: 'Drop a ball' }).click();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Drop a ball' })).toHaveAttribute('aria-pressed', 'false');
  await page.getByRole('button', { name: 'Drop a ball' }).click();
  await stage.drag('G10');
  await page.keyboard.press('p');
  await page.getByRole('button', { name: 'Brush', exact: true }).click();
  await page.getByRole('button', { name: 'Sand' }).click();
  await stage.drag('G10');
  await page.keyboard.press('p');
  await expect(golfer.log).toContainText('sand wedge from G10');
  await expect(page.getByTestId('wind')).toHaveText('Wind to the southwest');
  await expect(golfer.reroll).toContainText('2 focus left');
  await expect(golfer.prompt).toContainText('A point of focus buys a new roll');
});

test('another hole’s fairway is drawn as the rough that it is, and the prompt says why', async ({
  page,
  stage,
  golfer,
}) => {
  await golfer.edit({ ...LINKS, areas: LINKS.terrain.map(() => '1111111122222') });
  await page.keyboard.press('p');
  await page.getByLabel('Hex to drop the ball on').fill('K12');
  await page.keyboard.press('Enter');
  await expect(golfer.prompt).toContainText('This fairway belongs to hole 2, so it plays as rough here.');
  const isLikeOwn = async () => String(await colorAt(stage, 'J11')) === String(await colorAt(stage, 'F9'));
  await expect.poll(isLikeOwn).toBe(false);
  await page.getByText('Options', { exact: true }).click();
  await page.getByLabel('Show the other holes’ fairways').check();
  await expect.poll(isLikeOwn).toBe(true);
});

test('a putt over the cup is offered as one, and wind that follows a shot stays to be read', async ({ golfer }) => {
  await golfer.resume('roll 1, tee G12, drop G7, straight putter, roll 4', { real: true });
  await golfer.button('Putt at the cup').click();
  await golfer.enterDice(6, 1, 1);
  await expect(golfer.prompt).toContainText(/Cup check failed.*Wind roll 1 and 1.*The ball stops on the green at G3\./);
});

test('after an edit, P leads back to the same lie, and B has bots play twenty balls from it', async ({
  page,
  stage,
  golfer,
}) => {
  // No dice can then hole the first shot, or take it anywhere but onto the fairway.
  const rules = { accuracyNumbers: 6, focus: 0, wind: 'none', spin: false, curves: false };
  const sheet = { terrain: Array(20).fill('fffff'), holes: [{ par: 4, tees: ['C19'], cup: 'C2' }] };
  await golfer.open('long.course.json', JSON.stringify({ ...JSON.parse(courseText(sheet)), rules }));
  await page.keyboard.press('p');
  await golfer.button(/^Wedge/).click();
  await golfer.button(/^Land/).click();
  await expect(golfer.title).toHaveText('Designer, stroke 2');
  const lie = await golfer.prompt.getByText(/^The ball lies/).textContent();
  const [title, [hex]] = [await golfer.title.textContent(), lie.match(/[A-Z]\d+/)];
  await page.keyboard.press('p');
  await page.getByRole('button', { name: 'Brush', exact: true }).click();
  await page.getByRole('button', { name: 'Trees' }).click();
  await stage.drag('A1');
  await page.keyboard.press('p');
  await expect(golfer.prompt).toContainText(lie);
  await expect(golfer.title).toHaveText(title);
  await page.keyboard.press('b');
  await expect(golfer.title).toHaveText(`20 balls from ${hex}`);
  await expect(golfer.prompt.getByRole('row', { name: 'Mean score' })).toHaveText(/(\d+\.\d){2}$/);
  await page.keyboard.press('Escape');
  await expect(golfer.title).toHaveText(title);
});
