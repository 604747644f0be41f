import { describe, expect, test, vi } from 'vitest';
import { seededRandom } from '../../../../lib/core/dice/random';
import { mean, sum } from '../../../../lib/core/numbers';
import { BestBot } from '../../../../lib/golf/analysis/bots/best';
import { casual } from '../../../../lib/golf/analysis/bots/casual';
import { playOut, simulateRounds, summarize } from '../../../../lib/golf/analysis/bots/simulate';
import { situationOf } from '../../../../lib/golf/analysis/bots/situation';
import { analyzeHole } from '../../../../lib/golf/analysis/hole-analysis';
import { holesOf } from '../../../../lib/golf/course/holes-of-course';
import { writeAnswer } from '../../../../lib/golf/rules/notation';
import { MOST_FOCUS, RULEBOOK } from '../../../../lib/golf/rules/rulebook';
import { totalOf } from '../../../../lib/golf/rules/standings';
import { courseWith, fixtureCourse } from '../../support';
import { EVERY_COMPETITION, gameOn, ground, play, playersNamed } from '../support';

vi.setConfig({ testTimeout: 120_000 });

const USUAL = { holes: [1], rounds: 300, seed: 'bots', bot: 'best', difficulty: 'standard', focus: 0 };

const COURSE = courseWith({
  terrain: ground(9, 12, '.', {
    f: 'E10 E9 E8 D8 C9 D9 C11 E6 E5 D5',
    g: 'D3 E2 E4 F3 D2 F2',
    w: 'E7 F7',
    t: 'C6 C7',
    s: 'G3',
  }),
  hills: { D5: 'NE' },
  holes: [
    { par: 3, tees: ['E11', 'G11'], cup: 'E3' },
    { par: 3, tees: ['B2'], cup: 'F10' },
  ],
  range: {
    tees: ['E11', 'B11'],
    zones: [
      { points: 2, hexes: ['C9', 'D9', 'C8'] },
      { points: 5, hexes: ['G3'] },
    ],
  },
});

/** By the cup, so that all games on the course share their solutions. */
const bestBots = new Map();

function best(situation) {
  const { field } = situation;
  if (!bestBots.has(field.cup)) bestBots.set(field.cup, new BestBot(field, RULEBOOK, MOST_FOCUS));
  return bestBots.get(field.cup).choose(situation);
}

test.each([
  ['pond-corner', 0, 100_000],
  ['pond-corner', 3, 10_000],
  ['scatter', 0, 5000],
  ['scatter', 2, 5000],
])('on %s with %i focus points, %i rounds of best agree with the solver', (name, focus, rounds) => {
  const course = fixtureCourse(name);
  const { expected, scores } = analyzeHole(holesOf(course)[0], { difficulty: 'standard', focus });
  const [{ counts }] = simulateRounds(course, { ...USUAL, rounds, focus });
  const played = summarize(counts);
  expect(Math.abs(played.mean - expected)).toBeLessThan(4 * played.standardError);
  for (const [score, chance] of scores.entries())
    expect(Math.abs(counts[score] - chance * rounds)).toBeLessThan(4 * Math.sqrt(chance * rounds) + 1);
});

test('casual is worse than best, and better with focus than without', () => {
  const meanOf = (bot, focus) =>
    summarize(simulateRounds(COURSE, { ...USUAL, rounds: 2000, bot, focus })[0].counts).mean;
  const plain = meanOf('casual', 0);
  expect(plain).toBeGreaterThan(meanOf('best', 0) + 0.3);
  expect(plain).toBeGreaterThan(meanOf('casual', 6) + 0.3);
});

test('casual plays to its exact mean on a whole sheet', () => {
  const course = fixtureCourse('three-lanes');
  const played = summarize(simulateRounds(course, { ...USUAL, rounds: 60_000, bot: 'casual' })[0].counts);
  expect(Math.abs(played.mean - analyzeHole(holesOf(course)[0]).casual)).toBeLessThan(4 * played.standardError);
});

test.each([
  ['best', best],
  ['casual', casual],
])('a simulation of %s has the scores of whole games with the same dice', (name, bot) => {
  const start = gameOn(COURSE, { holes: [1], focusPerHole: 2 });
  const dice = seededRandom(USUAL.seed, 1);
  const counts = Array(RULEBOOK.pickUpScore + 1).fill(0);
  for (let round = 0; round < USUAL.rounds; round++) counts[totalOf(playOut(start, bot, dice), 0)]++;
  expect(simulateRounds(COURSE, { ...USUAL, bot: name, focus: 2 })[0].counts).toEqual(counts);
});

test('a simulation depends on its seed alone', () => {
  const run = (seed) => simulateRounds(fixtureCourse('pond-corner'), { ...USUAL, holes: [1, 1], focus: null, seed });
  const tallies = run('one');
  expect(tallies.map(({ counts }) => sum(counts))).toEqual([300, 300]);
  expect(run('one')).toEqual(tallies);
  expect(run('two')).not.toEqual(tallies);
});

test('a summary has the mean and its standard error', () => {
  expect(summarize([0, 0, 1, 0, 1])).toEqual({ mean: 3, standardError: 1 });
  expect(summarize([0, 0, 1])).toEqual({ mean: 2, standardError: 0 });
});

describe.each([
  ['best', best],
  ['casual', casual],
])('%s', (_, bot) => {
  test.each(EVERY_COMPETITION)('finishes $competition play in $sides', (competition) => {
    const start = gameOn(COURSE, { ...competition, players: playersNamed('ABCD'), focusPerHole: null });
    const end = playOut(start, bot, seededRandom('finish'));
    expect(end.played.length).toBeGreaterThanOrEqual(start.venues.length);
    expect(end.played.filter(({ balls }) => balls.every(({ score }) => score === null))).toEqual([]);
    expect(totalOf(end, 1)).toBeLessThan(Infinity);
  });
});

test('on the range, best scores more than casual', () => {
  const start = gameOn(COURSE, { competition: 'range' });
  const meanOf = (bot) =>
    mean(Array.from({ length: 15 }, (_, seed) => totalOf(playOut(start, bot, seededRandom(seed)), 0)));
  expect(meanOf(best)).toBeGreaterThan(meanOf(casual));
});

describe('best rations focus', () => {
  const REROLL = 'straight wedge, roll 1, reroll';

  test('evenly over the holes that are left, rounded up', () => {
    const game = play(gameOn(COURSE, { focusPerHole: null }), 'roll 1 2, roll 1, roll 1, tee E11');
    expect([game.focus, situationOf(game).allowance]).toEqual([[5], 3]);
    expect(situationOf(play(game, REROLL)).allowance).toBe(2);
  });

  test('evenly over the zones that are left', () => {
    const game = play(gameOn(COURSE, { competition: 'range' }), 'roll 1');
    const hit = 'tee E11, drop C11, straight wedge, roll 2, keep, roll 1, keep, aim N, spin none, roll 1 1';
    expect([game, play(game, hit)].map((each) => situationOf(each).allowance)).toEqual([3, 6]);
  });
});

describe('casual', () => {
  const choiceAfter = (script, focusPerHole = 0) =>
    writeAnswer(casual(situationOf(play(gameOn(COURSE, { focusPerHole, holes: [1] }), script))));

  test('keeps out of water that it can see', () =>
    expect(choiceAfter('roll 1, tee E11, straight wedge, roll 4, roll 1')).not.toBe('aim N'));

  test('heads for the cup, unless the wind would blow the ball into the water from there', () => {
    const aimIn = (wind) => choiceAfter(`roll ${wind}, tee E11, straight wedge, roll 3, roll 1`);
    expect(aimIn(4)).toBe('aim N');
    expect(aimIn(1)).not.toBe('aim N');
  });

  test('rerolls a distance that is too short for the rough, and not the check that cannot save it', () => {
    const short = 'roll 1, tee E11, drop G5, straight wedge, roll 4';
    expect([short, `${short}, keep, roll 6`].map((script) => choiceAfter(script, 2))).toEqual(['reroll', 'keep']);
  });

  test('rerolls a feeble shot, and keeps a good one', () => {
    expect(choiceAfter('roll 1, tee E11, straight iron, roll 1 1', 2)).toBe('reroll');
    expect(choiceAfter('roll 1, tee E11, straight iron, roll 4 4', 2)).toBe('keep');
  });
});
