import { readFileSync } from 'node:fs';
import { expectAccessible } from './support/accessibility';
import { hexlinks, jsonOf } from './support/cli';
import { button, editCourse, press, savedSheet } from './support/editor';
import { expect, test } from './support/golf';
import { downloadedPdf, goTo } from './support/printing';
import { savedFile } from './support/test';

const localRules = (page) => page.getByRole('region', { name: 'Local rules' });
const open = (page, panel) => page.getByText(panel, { exact: true }).click();

test('a designer’s rules reach par, the report, the file, a link, play and paper', async ({
  page,
  stranger,
  golfer,
}) => {
  await golfer.edit();
  await open(page, 'Report');
  const byRulebook = await page.getByTestId('expected').textContent();

  await open(page, 'Rules');
  await open(page, 'Junior');
  await page.getByLabel('Curved shots').selectOption('Yes');
  await page.getByLabel('Rules in words').fill('The youngest keeps the card.');
  await expect(page.getByText('House rules of your own.')).toBeVisible();
  await button(page, 'Give every hole its suggested par').click();
  await expectAccessible(page);
  const { rules, sheets } = await savedFile(page);
  expect(rules).toMatchObject({ wind: 'none', strokeLimit: 8, local: 'The youngest keeps the card.' });
  expect(rules).not.toHaveProperty('curves');
  expect(sheets[0].holes.map(({ par }) => par)).toEqual([2, 2]);

  await open(page, 'Report');
  await expect(page.getByTestId('expected')).not.toHaveText(byRulebook);
  await expect(page.getByText('a pick-up is 9')).toBeVisible();

  await button(page, 'Share a link').click();
  await stranger.goto(await page.getByLabel('Link', { exact: true }).inputValue());
  await expect(localRules(stranger)).toContainText('No wind.');
  await expectAccessible(stranger);
  await button(stranger, 'Play').click();
  await button(stranger, 'Start the game').click();
  await expect(button(stranger, 'Tee off from G12')).toBeVisible();
  await expect(localRules(stranger)).toContainText('The youngest keeps the card.');
  await expect(stranger.getByTestId('wind')).toBeHidden();

  await goTo(stranger, 'Print');
  expect((await downloadedPdf(stranger)).text).toContain('The youngest keeps the card.');
});

test('a higher stroke limit takes the pick-up score along, and each change can be undone', async ({ page, golfer }) => {
  await golfer.edit();
  await open(page, 'Rules');
  await page.getByLabel('Pick up after').selectOption('15 strokes');
  expect((await savedFile(page)).rules).toEqual({ strokeLimit: 15, pickUpScore: 15 });
  await button(page, 'Undo').click();
  expect(await savedFile(page)).not.toHaveProperty('rules');
});

test('a game under other rules than the course’s survives a reload, and the next one keeps them', async ({
  page,
  golfer,
}) => {
  await golfer.setUp({ 'Who is player 1': 'Best bot' });
  await expect(localRules(page)).toBeHidden();
  await open(page, 'Play by other rules');
  await open(page, 'Junior');
  await expectAccessible(page);
  await button(page, 'Start the game').click();
  await golfer.button('Next hole').click();
  await expect(golfer.result).toBeVisible();
  await page.reload();
  await expect(localRules(page)).toContainText('All shots go straight.');
  const { game } = await golfer.save();
  expect([game.setup.rules.wind, game.course.rules, game.winds]).toEqual(['none', undefined, []]);

  await golfer.button('New game').click();
  await expect(localRules(page)).toContainText('No wind.');
});

test('the highest roller chooses the order, and all winds are rolled before the first tee', async ({
  page,
  golfer,
}) => {
  await golfer.start({ Competition: 'Match play', Dice: 'Real dice, typed in', 'First order': 'Highest roll chooses' });
  await golfer.enterDice(2, 5);
  await expect(golfer.title).toHaveText('Player 2');
  await golfer.button('Player 2 plays earlier').click();
  await expectAccessible(page);
  await golfer.button('Play in this order').click();
  await golfer.enterDice(1, 1, 1, 1);
  for (const [hole, face] of [
    [1, 1],
    [2, 4],
  ]) {
    await expect(golfer.prompt).toContainText(`for the wind’s direction on hole ${hole}`);
    await golfer.enterDice(face);
  }
  await expect(golfer.title).toHaveText('Player 2, stroke 1');
  await expect(page.getByRole('columnheader', { name: /^2.*Wind to the south$/ })).toBeVisible();
});

test('out of bounds is painted, named, picked up and erased like any ground', async ({ page, stage }) => {
  await editCourse(page);
  await press(page, '7');
  await stage.drag('B2', 'B4');
  await stage.hover('B3');
  await expect(page.getByTestId('readout')).toHaveText('B3 · out of bounds');
  await press(page, '1', 'i');
  await stage.drag('B3');
  await press(page, 'w');
  await stage.drag('E2');
  await press(page, 'e');
  await stage.drag('B4');
  const { terrain, mixed } = await savedSheet(page);
  expect([terrain.slice(1, 4), mixed]).toEqual([['.x..x.......', '.x..........', '............'], undefined]);
});

test('the command line works under a course’s rules, names them, and refuses a wrong one', () => {
  const file = 'tests/fixtures/frozen/house-rules.course.json';
  const { rules, holes } = jsonOf(`analyze ${file}`);
  expect(rules).toMatchObject({ wind: 'light', outCost: 3 });
  expect(Math.max(...Object.keys(holes[0].scores))).toBe(9);
  expect(hexlinks(`simulate ${file} --rounds 10 --seed a`).stdout).toContain('Local rules: Pick 5 accuracy numbers.');
  const wrong = hexlinks('check -', { input: readFileSync(file, 'utf8').replace('"outCost": 3', '"outCost": 9') });
  expect([wrong.status, wrong.stderr]).toEqual([
    2,
    expect.stringContaining('rules.outCost: This should be a whole number from 1 to 3'),
  ]);
});
