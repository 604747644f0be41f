import { needOf } from '../../lib/golf/rules/game';
import { RULEBOOK } from '../../lib/golf/rules/rulebook';
import { playerNamed } from '../../lib/golf/rules/setup';
import { leadersOf, totalOf } from '../../lib/golf/rules/standings';
import { DIALOG, expectAccessible } from './support/accessibility';
import { button, dropPicture, openInSecondTab } from './support/editor';
import { expect, Golfer, test } from './support/golf';
import { goTo } from './support/printing';

const ACE = 'tee G12, straight iron, roll 3 4, roll 1, aim N';

const cardOf = (page, competition) => page.getByRole('region', { name: competition }).getByRole('table');

test('foursomes take turns on the tee, and finish a match', async ({ page, golfer }) => {
  await golfer.start({ Competition: 'Match play', Sides: 'Foursomes: one ball a pair' });
  for (const turn of ['Player 1, stroke 1', 'Player 3, stroke 1', 'Player 2, stroke 1'])
    await golfer.playUntil(golfer.title.filter({ hasText: turn }));
  await golfer.playUntil(golfer.result);
  const { game } = await golfer.save();
  const [leader] = leadersOf(game);
  expect(game.played).toHaveLength(2);
  await expect(golfer.result).toContainText(['Player 1 & Player 2', 'Player 3 & Player 4'][leader]);
  await expect(cardOf(page, 'Match play').getByRole('cell').first()).toHaveText(`${totalOf(game, leader)}`);
});

test('a four-ball match with two bots goes on after a reload', async ({ page, golfer }) => {
  await golfer.setUp({
    Competition: 'Match play',
    Sides: 'Four-ball: a pair’s better ball',
    'Who is player 2': 'Best bot',
    'Who is player 4': 'Casual bot',
  });
  await page.getByRole('button', { name: 'Start the game' }).click();
  await golfer.playUntil(golfer.button('Next hole'));
  const card = cardOf(page, 'Match play');
  const halfway = await card.textContent();
  await expect(golfer.prompt).toContainText('which counts for the side');
  await page.reload();
  await expect(card).toHaveText(halfway);
  await golfer.playUntil(golfer.result);
  await expect(golfer.result).toHaveText(/holes? won\.$/);
});

test('the range counts zones, and adds the bonus', async ({ page, stage, golfer }) => {
  await golfer.start({ Competition: 'Driving range', Dice: 'Real dice, typed in' });
  await golfer.enterDice(1);
  for (const [ball, distance] of [3, 5].entries()) {
    await expect(golfer.title).toHaveText(`Player 1, ball ${ball + 1} of 10`);
    await expect(golfer.prompt).toContainText(`${ball} of 2 zones hit.`);
    await expect(cardOf(page, 'Driving range').getByRole('cell').first()).toHaveText(`${2 * ball}`);
    await golfer.button('Straight wedge').click();
    await golfer.enterDice(distance, 1);
    const zone = `G${12 - distance}`;
    await stage.drag(zone);
    await golfer.enterDice(2, 2);
  }
  await expect(golfer.result).toHaveText('Player 1 finishes with 10 points.');
});

test('speed golf runs a clock for each player in turn', async ({ page, golfer }) => {
  await page.clock.setFixedTime(100_000);
  const players = [playerNamed(RULEBOOK, 'Ann'), playerNamed(RULEBOOK, 'Ben')];
  await golfer.resume(`roll 1, clock 0, ${ACE}, clock 90000`, { competition: 'speed', players });
  await expect(golfer.title).toHaveText('Ben');
  await golfer.button('Start the clock').click();
  await page.clock.setFixedTime(161_500);
  await expect(page.getByRole('timer')).toHaveText('1:01.5');
  await golfer.playUntil(golfer.result);
  await expect(golfer.result).toHaveText('Ben wins with a time of 1:01.5.');
  await expect(cardOf(page, 'Speed golf')).toContainText('1:30.0');
});

test('a tie in stroke play goes to a play-off', async ({ page, golfer }) => {
  await golfer.resume(`roll 1, ${ACE}, ${ACE}`, {
    players: [playerNamed(RULEBOOK, 'Ann'), playerNamed(RULEBOOK, 'Ben')],
  });
  await expect(page.getByTestId('verdict')).toHaveText('Ben and Ann are level, so a play-off follows on hole 1.');
  await golfer.button('On to the play-off').click();
  await expect(page.getByText('Play-off on hole 1')).toBeVisible();
  await expect(golfer.title).toHaveText('Ben, stroke 1');
});

test('a set-up that cannot start says why', async ({ page, golfer }) => {
  await golfer.setUp({ Sides: 'Foursomes: one ball a pair' });
  await page.getByRole('button', { name: 'Remove player 4' }).click();
  await expect(page.getByRole('main').getByRole('alert')).toHaveText('Sides of two need an even number of players.');
  await expect(page.getByRole('button', { name: 'Start the game' })).toBeDisabled();
});

test('a game is saved, opened again and replayed', async ({ page, golfer }) => {
  await golfer.resume('roll 1, tee G12');
  await golfer.playUntil(golfer.result);
  const [result, log] = [await golfer.result.textContent(), await golfer.log.textContent()];
  const { file, game } = await golfer.save();
  expect(needOf(game).kind).toBe('nothing');
  await golfer.open('saved.game.json', file);
  await expect(golfer.result).toHaveText(result);
  await golfer.choose('Watch a replay');
  await golfer.prompt.getByRole('slider').fill('1');
  await expect(golfer.log).not.toContainText('stroke 1');
  await expect(page.getByRole('button', { name: 'Take back a step' })).toBeDisabled();
  await golfer.prompt.getByRole('slider').press('End');
  await expect(golfer.log).toHaveText(log);
  await expect(golfer.prompt).toContainText(/Player 1, stroke \d/);
  await golfer.button('End the replay').click();
  await expect(golfer.result).toHaveText(result);
});

test('a game that was left can be gone back to', async ({ page, golfer }) => {
  await golfer.resume('roll 1, tee E12');
  await golfer.choose('New game');
  await page.getByRole('button', { name: 'Go back to it' }).click();
  await expect(golfer.prompt).toContainText('at E12');
});

test('editing and playtesting the course leave a game as it was', async ({ page, stage, golfer }) => {
  await golfer.resume('roll 1, tee G12, straight wedge, roll 3, roll 1');
  await page.keyboard.press('p');
  await button(page, 'Brush').click();
  await button(page, 'Water').click();
  await stage.drag('G9');
  await page.keyboard.press('p');
  await expect(golfer.title).toHaveText('Designer, stroke 1');
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(page.getByText('The course has been edited since this game began.')).toBeVisible();
  await expect(golfer.next).toHaveText(/^Land .*at G9/);
});

test('a picture to trace is no edit that a game warns of', async ({ page, golfer }) => {
  await golfer.resume('roll 1');
  await goTo(page, 'Design');
  await expect(button(page, 'Brush')).toBeVisible();
  await dropPicture(page);
  await expect(button(page, 'Print it on the map instead')).toBeVisible();
  await goTo(page, 'Play');
  await expect(golfer.prompt).toBeVisible();
  await expect(page.getByText('has been edited')).toBeHidden();
});

test('two tabs follow one game, and looking at it never sets it back', async ({ page, golfer }) => {
  await golfer.resume('roll 1');
  const other = await openInSecondTab(page);
  await goTo(other, 'Print');
  await golfer.button('Tee off').click();
  await goTo(other, 'Play');
  await new Golfer(other).button('Straight wedge').click();
  await expect(golfer.next).toHaveText(/^Land/);
  await page.reload();
  await expect(golfer.next).toHaveText(/^Land/);
});

test('a hole that is started over keeps its fixed wind, and the game as it was outlasts a reload', async ({
  page,
  golfer,
}) => {
  await golfer.resume('roll 1, tee G12, wind SW, straight wedge, roll 4, roll 1');
  await golfer.showTools();
  await button(page, 'Start this hole over').click();
  await expect(golfer.next).toHaveText(/^Tee off/);
  await expect(page.getByTestId('wind')).toHaveText('Wind to the southwest');
  await golfer.choose('Past games');
  await expect(page.getByRole('dialog')).toContainText('Stroke play: Player 1');
  await page.reload();
  await golfer.choose('Past games');
  await expectAccessible(page, DIALOG);
  await button(page, 'Open').click();
  await expect(golfer.prompt).toContainText('exactly 4 hexes');
});

test('the card shows Stableford points, and marks bots', async ({ page, golfer }) => {
  const players = [playerNamed(RULEBOOK, 'Ann'), playerNamed(RULEBOOK, 'Rob', 'casual')];
  await golfer.resume(`roll 1, ${ACE}, ${ACE}`, { competition: 'stableford', players });
  const row = cardOf(page, 'Stableford').getByRole('row', { name: 'Bot Rob' });
  await expect(row.getByRole('cell').last()).toHaveText('14 pts');
});

test('no two players get one name, and Enter in a name starts nothing', async ({ page, golfer }) => {
  await golfer.setUp();
  for (const name of ['Add a player', 'Add a player', 'Remove player 2', 'Add a player'])
    await button(page, name).click();
  await expect(page.getByLabel('Name of player 3')).toHaveValue('Player 4');
  await page.getByLabel('Name of player 1').fill('Player 3');
  await page.keyboard.press('Enter');
  await button(page, 'Start the game').click();
  await expect(cardOf(page, 'Stroke play').getByRole('rowheader')).toHaveText(['Player 3', 'Player 3 2', 'Player 4']);
});

test('a bot whose worker fails plays on as a casual one', async ({ page, golfer }) => {
  await page.addInitScript(() => {
    window.Worker = class {
      constructor() {
        throw new Error('No workers here.');
      }
    };
  });
  await golfer.resume('roll 1', { players: [playerNamed(RULEBOOK, 'Rob', 'best')] });
  await expect(golfer.result).toContainText('Rob finishes');
  await expect(page.getByRole('status')).toContainText('Rob could not work out the best play');
});
