import { describe, expect, test } from 'vitest';
import { distance } from '../../../../lib/core/hex/hex';
import { mean, sum } from '../../../../lib/core/numbers';
import { analyzeHole } from '../../../../lib/golf/analysis/hole-analysis';
import { adviceFor } from '../../../../lib/golf/coach/advice';
import { bitesOf } from '../../../../lib/golf/coach/bite';
import { coachHole } from '../../../../lib/golf/coach/coaching';
import { compare } from '../../../../lib/golf/coach/comparison';
import { coachOnHole } from '../../../../lib/golf/coach/report';
import { goalOf } from '../../../../lib/golf/coach/safe-and-bold';
import {
  characterOf,
  coachFindingsOf,
  courseFindingsOf,
  planByWind,
  questionOf,
} from '../../../../lib/golf/coach/verdict';
import { holesOf } from '../../../../lib/golf/course/holes-of-course';
import { paintTerrain } from '../../../../lib/golf/edit/paint';
import { courseWith, hex } from '../../support';
import { HOLES, holeWith } from './holes';

const known = new Map();
const coached = (name) => known.get(name) ?? known.set(name, coachHole(HOLES[name], 'standard')).get(name);
const codesOf = (name) => [...coachFindingsOf(HOLES[name].hole, coached(name))].map(({ code }) => code);

describe('holes whose character is plain', () => {
  test.each([
    ['lawn', 'dull', ['dull']],
    ['shortLawn', 'dull', ['dull', 'easy-ace']],
    ['idleCape', 'dull', ['dull']],
    ['cape', 'choice', []],
    ['island', 'test', ['easy-ace']],
    ['dogleg', 'test', []],
    ['split', 'choice', []],
  ])('%s is %s', (name, character, codes) => {
    expect([characterOf(coached(name)), codesOf(name)]).toEqual([character, codes]);
  });

  test('the bold way of a cape carries the bay, and the safe one goes around', () => {
    const { safe, bold } = coached('cape').choice;
    const left = (way) => distance(goalOf(way), HOLES.cape.hole.cup);
    expect(left(bold)).toBeLessThan(left(safe));
    expect(bold.trouble).toBeGreaterThan(safe.trouble);
  });

  test.each(['cape', 'split'])('each way of %s is a whole distribution, and none beats the best play', (name) => {
    const { choice, expected, thinkingGain } = coached(name);
    for (const way of [choice.safe, choice.bold]) {
      expect(sum(way.scores)).toBeCloseTo(1, 9);
      expect(sum(way.scores.map((chance, score) => chance * score))).toBeCloseTo(way.mean, 9);
      expect(mean(way.byWind)).toBeCloseTo(way.mean, 9);
      expect(way.mean).toBeGreaterThanOrEqual(expected);
    }
    expect(thinkingGain).toBeGreaterThan(0);
  });

  test('the wind picks the side of a split fairway, and changes nothing on a lawn', () => {
    expect(planByWind(coached('split'))).toMatch(/^Be bold in a wind to the .+, and play safe in one to the /);
    expect(planByWind(coached('lawn'))).toBe('Tee off with the wood in every wind.');
  });

  test('thinking gains more around a wood than on a lawn', () => {
    expect(coached('dogleg').thinkingGain).toBeGreaterThan(2 * coached('lawn').thinkingGain);
  });

  test('the advice is about what is wrong first', () => {
    const lawn = coached('lawn');
    expect(adviceFor(lawn).text).toContain('pond');
    expect(adviceFor(coached('shortLawn')).text).toContain('ace');
    expect(adviceFor({ ...lawn, byWind: [4, 4, 6, 4, 4, 4] })).toEqual({
      goal: 'fairer',
      text: expect.stringContaining('southeast'),
    });
    expect(adviceFor({ ...lawn, pickUps: 0.2 }).goal).toBe('easier');
  });
});

test('a fairway that the best play cuts off is ignored', () => {
  const { lawn } = HOLES;
  const detour = holeWith(4, 'N32', 'N9', [['fairway', 'K31 B27 B14 K10', 1]]);
  expect(coachOnHole(detour).findings.map(({ code }) => code)).toContain('ignored-fairway');
  expect(coachHole(lawn, 'standard').ignoredFairway).toBeNull();
});

describe('prices', () => {
  const TERRAIN = [
    '.........',
    '..sggg...',
    '..sggg.w.',
    '...ggg.w.',
    '.ttt.....',
    '...fff...',
    '...fff...',
    '...fff.s.',
    '.........',
  ];
  const holeOn = (terrain, more) =>
    holesOf(courseWith({ terrain, holes: [{ par: 3, tees: ['E8'], cup: 'E3' }], ...more }))[0];
  const without = (letters) => TERRAIN.map((row) => row.replace(letters, '.'));
  const meanOf = (hole, difficulty = 'standard') => analyzeHole(hole, { difficulty, focus: 0 }).expected;

  test('are the mean with a hazard, less the mean with rough in its place', () => {
    const { expected, hazardCost, hazards } = coachOnHole(holeOn(TERRAIN));
    expect(expected).toBeCloseTo(meanOf(holeOn(TERRAIN)), 9);
    expect(hazardCost).toBeCloseTo(expected - meanOf(holeOn(without(/[stw]/g))), 9);
    expect(hazards.map(({ hexes }) => hexes.toSorted().join()).sort()).toEqual(['B5,C5,D5', 'C2,C3', 'H3,H4', 'H8']);
    for (const [terrain, letter] of [
      ['water', /w/g],
      ['trees', /t/g],
    ])
      expect(hazards.find((each) => each.terrain === terrain).cost).toBeCloseTo(
        expected - meanOf(holeOn(without(letter))),
        9,
      );
  });

  test('name a hazard that spans the sheet by the part that is in the way', () => {
    const river = without(/[stw]/g).map((row, index) => (index === 4 ? 'w'.repeat(30) : `${row.padEnd(29, '.')}w`));
    const [{ hexes }] = coachOnHole(holeOn(river)).hazards;
    expect(hexes).toHaveLength(38);
    expect(distance(hex(hexes[0]), hex('E5'))).toBeLessThanOrEqual(2);
  });

  test.each(['easy', 'standard', 'hard'])('clear wedges too, at %s difficulty', (difficulty) => {
    const mixed = (wedges) => holeOn(without(/[stw]/g), { mixed: { E5: wedges } });
    const { expected, hazardCost } = coachOnHole(mixed('wwwwff'), difficulty);
    expect(hazardCost).toBeCloseTo(expected - meanOf(mixed('....ff'), difficulty), 9);
  });

  test('follow the house rules', () => {
    const hole = { ...holeOn(TERRAIN), rules: { waterCost: 4 } };
    expect(coachOnHole(hole).expected).toBeCloseTo(meanOf(hole), 9);
    expect(coachOnHole(hole).hazardCost).toBeGreaterThan(coachOnHole(holeOn(TERRAIN)).hazardCost);
  });
});

test('a bite is close to what painting the hazard there costs', () => {
  const { lawn } = HOLES;
  const bites = bitesOf(lawn, 'standard', 'water').toSorted((a, b) => b.cost - a.cost);
  for (const { hexes, cost } of [bites[0], bites.at(-1)]) {
    const painted = { ...lawn, sheet: paintTerrain(lawn.sheet, hexes, 'water') };
    expect(cost).toBeCloseTo(analyzeHole(painted).expected - coached('lawn').expected, 2);
  }
  expect(bites[0].cost).toBeGreaterThan(0.03);
  expect(bites.flatMap(({ hexes }) => hexes)).not.toContain(hex('N9'));
});

test('a course is told when most of its holes ask the same thing', () => {
  const findingsOn = (...names) =>
    courseFindingsOf(
      names.map((name, at) => ({ number: at + 1, question: questionOf(HOLES[name].hole, coached(name)) })),
    );
  expect(findingsOn('lawn', 'idleCape', 'island', 'shortLawn')).toMatchObject([
    { code: 'same-question', message: 'Holes 1, 2 and 4 ask the same thing: nothing but distance.' },
  ]);
  expect(findingsOn('lawn', 'island', 'dogleg', 'split')).toEqual([]);
  expect(findingsOn('lawn', 'lawn')).toEqual([]);
});

test('each row of a comparison adds up as it is shown', () => {
  const before = { expected: 3.804, byWind: [3, 4], hazardCost: -0.001, aces: 0.26, choiceStrength: 0 };
  const after = { expected: 3.806, byWind: [3, 4], hazardCost: 0.47, aces: 0.11, choiceStrength: 0.5 };
  expect(compare(before, after).map(Object.values)).toEqual([
    ['Best play', '3.80', '3.81', '+0.01'],
    ['Hazards cost', '0.00', '0.47', '+0.47'],
    ['Ways to play', '1', '2', '+1'],
    ['Aces', '26%', '11%', '−15%'],
    ['Wind spread', '1.00', '1.00', ''],
  ]);
});

test('a draft is refused with what it lacks', () => {
  const [draft] = holesOf(courseWith({ terrain: ['ff'], holes: [{ par: 3, tees: ['A1'] }] }));
  expect(() => coachOnHole(draft)).toThrow('Hole 1 needs a cup');
});
