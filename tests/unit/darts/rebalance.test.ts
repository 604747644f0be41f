import { expect, test, vi } from 'vitest';
import { seatFor, simulateGames } from '../../../lib/darts/analysis/balance';
import { raceTableOf, raceWith, scoresByKey } from '../../../lib/darts/analysis/race';
import { describeShortfall, rebalance, withChanges } from '../../../lib/darts/analysis/rebalance';
import { matchingAreasOf } from '../../../lib/darts/analysis/score-search';
import { boardIn, boardWith, box, disc, drawn, PICTURE_BOARDS } from './boards';

vi.setConfig({ testTimeout: 120_000 });

const PIRATE = boardIn('courses/pirate-face.darts.json');
const unmet = (goals) => goals.filter(({ isMet }) => !isMet).map(({ code }) => code);
const gamesForTwo = (board) => simulateGames(board, Array(2).fill(seatFor(board, 30)), 3000, 'other dice');

test('the game of two that is worked out agrees with the one that is played', () => {
  const [race, played] = [raceWith(raceTableOf(PIRATE, 30), scoresByKey(PIRATE)), gamesForTwo(PIRATE)];
  expect(Math.abs(race.rounds / played.rounds - 1)).toBeLessThan(0.06);
  expect(Math.abs(race.firstSeatWins - played.wins[0])).toBeLessThan(0.025);
});

test.each([5, 12])(
  'a face with scores far too high gets a game of %d rounds, and keeps its shapes and traps',
  (rounds) => {
    const wild = { ...PIRATE, areas: PIRATE.areas.map((area) => ({ ...area, score: 30 * area.score })) };
    const { before, after, changes } = rebalance(wild, 30, rounds);
    expect(unmet(before)).toEqual(expect.arrayContaining(['length', 'dead-ends']));
    expect(unmet(after)).toEqual([]);
    const balanced = withChanges(wild, changes);
    expect(Math.abs(gamesForTwo(balanced).rounds / rounds - 1)).toBeLessThan(0.15);
    const kept = ({ areas }) => areas.map(({ score, ...rest }) => ({ ...rest, isTrap: score === 0 }));
    expect(kept(balanced)).toEqual(kept(wild));
  },
);

test.each(PICTURE_BOARDS)('%s meets every goal, and is left as it is', (name) => {
  const found = rebalance(boardIn(`courses/${name}.darts.json`), 30, 8);
  expect([found.changes, unmet(found.before), describeShortfall(found)]).toEqual([[], [], null]);
});

test('areas alike change together, and where none has a score yet the smaller are worth more', () => {
  const face = drawn([
    [0, box(-90, -90, 90, 90)],
    [0, disc(-40, -30, 12)],
    [0, disc(40, -30, 12)],
    [0, disc(0, 30, 30)],
  ]);
  const [eyes, mouth, ground] = matchingAreasOf(face);
  expect(eyes.areas).toHaveLength(2);
  expect(eyes.worth > mouth.worth && mouth.worth > ground.worth).toBe(true);
});

test('a goal that no scores can meet is named, and not claimed', () => {
  const found = rebalance(boardWith([300, [30]]), 30, 8);
  expect(unmet(found.after)).toContain('aims');
  expect(describeShortfall(found)).toContain('One aim stays the best');
});
