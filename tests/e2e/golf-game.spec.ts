import { needOf } from '../../lib/golf/rules/game';
import { RULEBOOK } from '../../lib/golf/rules/rulebook';
import { playerNamed } from '../../lib/golf/rules/setup';
import { leadersOf, totalOf } from '../../lib/golf/rules/standings';
import { expect, test } from './support/golf';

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
  await expect(page.getByTestId('review')).toHaveCount(2);
  await page.reload();
  await expect(card).toHaveText(halfway);
  await golfer.playUntil(golfer.result);
  await expect(golfer.result).toHaveText(/holes? won\.$/);
});

test('the range counts zones, and adds the bonus', async ({ page, golfer }) => {
  await golfer.start({ Competition: 'Driving range', Dice: 'Real dice, typed in' });
  await golfer.enterDice(1);
  for (const [ball, distance] of [3, 5].entries()) {
    await expect(golfer.title).toHaveText(`Player 1, ball ${ball + 1} of 10`);
    await expect(golfer.prompt).toContainText(`${ball} of 2 zones hit.`);
    await expect(cardOf(page, 'Driving range').getByRole('cell').first()).toHaveText(`${2 * ball}`);
    await golfer.button('Tee off').click();
    await golfer.button('Straight wedge').click();
    await golfer.enterDice(distance, 1);
    await golfer.button(/^Land/).click();
    await golfer.button('No spin').click();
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

test('a game is saved, opened again and replayed', async ({ golfer }) => {
  await golfer.resume('roll 1, tee G12');
  await golfer.playUntil(golfer.result);
  const [result, log] = [await golfer.result.textContent(), await golfer.log.textContent()];
  const { file, game } = await golfer.save();
  expect(needOf(game).kind).toBe('nothing');
  await golfer.open('saved.game.json', file);
  await expect(golfer.result).toHaveText(result);
  await golfer.choose('Watch a replay');
  await golfer.prompt.getByRole('slider').fill('1');
  await expect(golfer.log).toBeHidden();
  await golfer.prompt.getByRole('slider').press('End');
  await expect(golfer.log).toHaveText(log);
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
  await page.getByRole('button', { name: 'Water' }).click();
  await stage.drag('G9');
  await page.keyboard.press('p');
  await expect(golfer.title).toHaveText('Designer, stroke 1');
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(page.getByText('The course has been edited since this game began.')).toBeVisible();
  await expect(golfer.next).toHaveText('Land on the fairway at G9');
});
