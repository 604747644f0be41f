import { expectAccessible } from './support/accessibility';
import {
  at,
  enterThrow,
  expectLeft,
  keepScore,
  markThrow,
  ON,
  openClassic,
  prompt,
  scoreButton,
  startGame,
} from './support/darts';
import { button, choose, goHome, press } from './support/editor';
import { downloadedPdf, goTo } from './support/printing';
import { downloaded, expect, savedFile, test } from './support/test';

/** Throws whenever a person is up. */
async function playToTheEnd(page, throwOnce) {
  const result = page.getByTestId('result');
  for (let turn = 0; turn < 100; turn++) {
    await expect(button(page, 'Throw at the cross').or(result)).toBeVisible();
    if (await result.isVisible()) break;
    await throwOnce();
  }
  await expect(result).toContainText('wins with');
}

test('a board is designed with the mouse, analyzed, and printed as tiles', { tag: '@main' }, async ({
  page,
  stage,
}) => {
  await goHome(page);
  await button(page, 'New darts board').click();
  await stage.drag(at(0, 22), at(0, 30));
  await stage.drag(at(0, -43), at(43, 0));
  await stage.drag(at(72, 0));
  await expect(page.getByLabel('Score of this area')).toBeFocused();
  await press(page, '2', 'Enter');
  await stage.drag(at(75, 75), at(0, 0));
  await expect(page.getByTestId('die-score')).toHaveText('The die would score 3 × 4 = 12');
  await button(page, 'Add a ring').click();
  await page.getByRole('group', { name: 'Ring 4' }).getByLabel('Sectors').fill('3');
  await page.getByLabel('Theme').selectOption('dusk');
  expect(await savedFile(page)).toMatchObject({
    theme: 'dusk',
    rings: [{ outerMm: 30 }, { turnDeg: 90 }, { scores: [2] }, { outerMm: 110, scores: [1, 1, 1] }],
  });
  await button(page, 'Remove ring 1').click();
  await button(page, 'Undo').click();
  await expect(page.getByRole('group', { name: /^Ring \d/ })).toHaveCount(4);
  await expectAccessible(page);

  await page.getByText('Report', { exact: true }).click();
  const usualMean = await page.getByTestId('best-mean').textContent();
  await page.getByLabel('Skill of the players').selectOption('60');
  await expect
    .poll(async () => Number(await page.getByTestId('best-mean').textContent()))
    .toBeLessThan(Number(usualMean));
  await expect(page.getByText('A player who scatters half as much')).toBeVisible();
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  await expectAccessible(page);

  await goTo(page, 'Print');
  await expect(page.getByText('at its true size on 2 tiles')).toBeVisible();
  expect((await downloadedPdf(page)).text).toMatch(/220 mm across.*Tile A1.*Tile (A2|B1)/s);
});

test('scores are typed with the keyboard alone', async ({ page, stage }) => {
  await openClassic(page);
  await stage.ready();
  await stage.element.focus();
  for (let step = 0; step < 15; step++) await press(page, 'ArrowLeft', 'ArrowUp');
  const field = page.getByLabel('Score of this area');
  for (const [open, shown, typed] of [
    ['Enter', '6', '7'],
    ['Tab', '2', '8'],
    ['Tab', '4', '9'],
  ]) {
    await press(page, open);
    await expect(field).toHaveValue(shown);
    await expect(field).toBeFocused();
    await press(page, typed);
  }
  await press(page, 'Escape');
  await expect(stage.element).toBeFocused();
  expect((await savedFile(page)).rings).toMatchObject([{ scores: [7] }, { scores: [8, 4, 3, 5] }, {}]);
});

test('two play to the end with mouse and keyboard, through an undo and a reload', { tag: '@main' }, async ({
  page,
  stage,
}) => {
  await openClassic(page, 'Play');
  await expect(button(page, 'Start the game')).toBeVisible();
  await expectAccessible(page);
  await startGame(page, stage);
  await stage.drag(ON[6]);
  await expect(prompt(page)).toContainText(/Player 1: \d × .+ = \d+\. \d+ left/);
  const left = await page.getByTestId('left').getByRole('cell').first().textContent();
  await press(page, 'ArrowRight', 'Enter');
  await expect(prompt(page)).toContainText('Player 2: ');
  await press(page, 'Control+z');
  await expectLeft(page, left, 100);
  await expectAccessible(page);
  await page.reload();
  await expectLeft(page, left, 100);
  await playToTheEnd(page, () => stage.drag(at(50, 0)));
  await expect(page.getByTestId('result')).toContainText(/with [0-5] left/);
  const saved = JSON.parse(await downloaded(page, () => choose(page, 'Game', 'Save the game')));
  expect(saved.answers[0]).toMatch(/^\d at /);
});

test.describe('on a tablet', () => {
  test.use({ hasTouch: true, viewport: { width: 820, height: 1100 } });

  test('an elimination against bots is played to the end by touch', async ({ page, stage }) => {
    await openClassic(page, 'Play');
    await page.getByLabel('Who is player 2').selectOption('true');
    await button(page, 'Add a bot').tap();
    await startGame(page, stage);
    await playToTheEnd(page, async () => page.touchscreen.tap(...(await stage.pixel(ON[2]))));
    await expect(page.getByTestId('left').getByText('out')).toHaveCount(2);
  });
});

test('score is kept for four players at a real board', async ({ page, stage }) => {
  await openClassic(page, 'Play');
  await button(page, 'Add a player').click();
  await button(page, 'Add a player').click();
  await page.getByLabel('Dice', { exact: true }).selectOption('true');
  await startGame(page, stage);
  const enter = (...thrown) => enterThrow(page, ...thrown);
  await enter(6, 6, 5);
  await expect(prompt(page)).toContainText('6 × (6 + 5) = 66. 34 left.');
  await enter(6, 6);
  await expectLeft(page, 'out', 100, 100, 100);
  await enter(2, 3, 4, 4);
  await enter(1);
  await enter(1, 1);
  await expectLeft(page, 'out', 93, 100, 100);
  await expectAccessible(page);
  // Marking an area and unmarking it leaves the cross there, and unlike a hover has surely arrived.
  await stage.drag(ON[6]);
  await stage.drag(ON[6]);
  for (const face of '111222') await press(page, 'm', face, 'Enter');
  await expect(prompt(page)).toContainText('Player 2 has the most left, and is out.');
  await expectLeft(page, 'out', 'out', 82, 64);
  await enter(6, 6);
  await enter(1, 1);
  await expect(page.getByTestId('result')).toHaveText('Player 3 wins with 46 left.');
});

test('the scorekeeper corrects any throw, takes one back and redoes it', async ({ page, stage }) => {
  await keepScore(page);
  await enterThrow(page, 2, 6);
  await enterThrow(page, 3, 1);
  await enterThrow(page, 1, 4);
  await button(page, 'Correct Player 1’s throw 1 of round 1: 12').click();
  await expectAccessible(page);
  await enterThrow(page, 5);
  await expectLeft(page, 66, 97);
  await press(page, 'Control+z');
  await expectLeft(page, 84, 97);
  await button(page, 'Correct Player 1’s throw 1 of round 1: 12').press('Enter');
  await press(page, '5', 'Enter');
  await expectLeft(page, 66, 97);

  await markThrow(page, 6, 5);
  await button(page, 'Take back a step').click();
  await expectLeft(page, 84, 97);
  await expect(scoreButton(page)).toHaveText('It missed the board');
  await button(page, 'Redo the step').click();
  await expectLeft(page, 66, 97);
  await expect(scoreButton(page)).toHaveText('It missed the board');

  await scoreButton(page).click();
  await button(page, 'Correct Player 2’s throw 1 of round 2: 0').click();
  await expect(prompt(page).getByRole('img', { name: '1' })).toHaveCount(1);
  await stage.drag(ON[6]);
  await expect(button(page, 'Which face does the die show?')).toBeDisabled();
});

test('a correction stays open while a bot throws', async ({ page, stage }) => {
  await page.clock.install();
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await openClassic(page, 'Play');
  await page.getByLabel('Dice', { exact: true }).selectOption('true');
  await button(page, 'Add a bot').click();
  await startGame(page, stage);
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const face of [1, 2, 3, 4]) await enterThrow(page, face, 1);
  await button(page, 'Correct Player 1’s throw 1 of round 1: 1').click();
  await markThrow(page, 5);
  const left = page.getByTestId('left').getByRole('cell').last();
  await expect(left).toHaveText('100');
  await page.clock.resume();
  await expect(left).not.toHaveText('100');
  await scoreButton(page).click();
  await expect(page.getByTestId('left').getByRole('cell').first()).toHaveText('93');
});

test('a playtest starts on the board as it is now, and leaves the game alone', async ({ page, stage }) => {
  await keepScore(page);
  await enterThrow(page, 2, 6);
  await press(page, 'p');
  await button(page, 'Playtest').click();
  await expect(prompt(page).getByRole('heading')).toHaveText('Designer');
  await stage.drag(ON[6]);
  await expect(prompt(page)).toContainText('Bot: ');
  await press(page, 'p');
  await button(page, 'Remove ring 3').click();
  await button(page, 'Playtest').click();
  await expectLeft(page, 100, 100);
  await expect(page.getByText('has been edited')).toBeHidden();
  await goTo(page, 'Play');
  await expectLeft(page, 88, 100);
  await button(page, 'New game on the edited board').click();
  await expect(button(page, 'Start the game')).toBeVisible();
});

test('a game ends on a podium, sets the board’s record, and offers a rematch', async ({ page }) => {
  await keepScore(page);
  const ending = page.getByRole('region', { name: 'The end of the game' });
  // Player 1 throws 36, 36 and 24, and Player 2 throws 6 twice.
  for (const face of [6, 1, 6, 1, 4]) await enterThrow(page, face, 6);
  await expect(ending.getByRole('list', { name: 'Podium' }).getByRole('listitem')).toHaveText([
    /Player 14 left/,
    /Player 288 left/,
  ]);
  await expect(ending).toContainText('Player 1: Threw 36 points in round 1.');
  await expect(ending).toContainText('The first record here: 3 throws, by Player 1!');
  await button(page, 'Rematch').click();
  await expectLeft(page, 100, 100);
  await page.getByRole('link', { name: 'Hexlinks home' }).click();
  await expect(page.getByRole('region', { name: 'Your designs' })).toContainText('3 throws, by Player 1');
});
