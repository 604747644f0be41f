import { describe, expect, test } from 'vitest';
import { colOf, distance } from '../../../../lib/core/hex/hex';
import { mean, sum } from '../../../../lib/core/numbers';
import { analyzeHole } from '../../../../lib/golf/analysis/hole-analysis';
import { adviceFor } from '../../../../lib/golf/coach/advice';
import { bitesOf } from '../../../../lib/golf/coach/bite';
import { goalOf } from '../../../../lib/golf/coach/choice';
import { coachHole } from '../../../../lib/golf/coach/coaching';
import { changesBetween } from '../../../../lib/golf/coach/comparison';
import { coachOnHole } from '../../../../lib/golf/coach/report';
import { whyNoSecondWay } from '../../../../lib/golf/coach/room';
import {
  characterOf,
  coachFindingsOf,
  courseFindingsOf,
  planByWind,
  questionOf,
  riskWords,
  verdictOf,
} from '../../../../lib/golf/coach/verdict';
import { holesOf } from '../../../../lib/golf/course/holes-of-course';
import { withLocks } from '../../../../lib/golf/course/locks';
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

  test('the left way of a split fairway comes first, and lands to the left of the other', () => {
    const { ways } = coached('split').choice;
    expect(ways.map(({ name }) => name)).toEqual(['left', 'right']);
    expect(colOf(goalOf(ways[0]))).toBeLessThan(colOf(goalOf(ways[1])));
  });

  test.each([
    [0.12, 'Neither way is the safe one: both end in a disaster about as often.'],
    [0.2, 'The left way is the safe one. It ends in a disaster in 10% of rounds, and the right way in 20%.'],
    [0.02, 'The right way is the safe one. It ends in a disaster in 2% of rounds, and the left way in 10%.'],
  ])('a way with %f of disasters, beside one with 0.1', (share, words) => {
    const way = (name, disasters) => ({ name, scores: [0, 0, 0, 0, 1 - disasters, 0, disasters] });
    expect(riskWords({ ways: [way('left', 0.1), way('right', share)] }, 4)).toBe(words);
  });

  test.each(['cape', 'split'])('each way of %s is a whole distribution, and none beats the best play', (name) => {
    const { choice, expected, thinkingGain } = coached(name);
    for (const way of choice.ways) {
      expect(sum(way.scores)).toBeCloseTo(1, 9);
      expect(sum(way.scores.map((chance, score) => chance * score))).toBeCloseTo(way.mean, 9);
      expect(mean(way.byWind)).toBeCloseTo(way.mean, 9);
      expect(way.mean).toBeGreaterThanOrEqual(expected);
    }
    expect(thinkingGain).toBeGreaterThan(0);
  });

  test('the wind picks the side of a split fairway, and changes nothing on a lawn', () => {
    expect(planByWind(coached('split'))).toMatch(/^Go left in a wind to the .+, and right in one to the /);
    expect(verdictOf(coached('split'))).toMatch(/^The \w+ shot should go left to \w+ in a wind to the /);
    expect(planByWind(coached('lawn'))).toBe('Tee off with the wood in every wind.');
  });

  test('thinking gains more around a wood than on a lawn', () => {
    expect(coached('dogleg').thinkingGain).toBeGreaterThan(2 * coached('lawn').thinkingGain);
  });

  test('the advice is about what is wrong first', () => {
    const lawn = coached('lawn');
    expect(adviceFor(HOLES.lawn, lawn).text).toContain('second place to land');
    expect(adviceFor(HOLES.shortLawn, coached('shortLawn')).text).toContain('row of trees');
    expect(adviceFor(HOLES.lawn, { ...lawn, byWind: [4, 4, 6, 4, 4, 4] })).toEqual({
      goal: 'fairer',
      text: expect.stringContaining('southeast'),
    });
    expect(adviceFor(HOLES.lawn, { ...lawn, pickUps: 0.2 }).goal).toBe('easier');
  });
});

const locking = (hole, ...names) => ({ ...hole, sheet: withLocks(hole.sheet, names.map(hex)) });

describe('no advice goes against the ground or a lock', () => {
  test('no trees are planted in the sea, and no locked tee is moved', () => {
    expect(adviceFor(HOLES.cove, coached('cove')).text).toMatch(/^Move the tee back/);
    expect(adviceFor(locking(HOLES.cove, 'N22'), coached('cove')).text).not.toMatch(/trees|the tee/);
    expect(adviceFor(locking(HOLES.lawn, 'N30'), { ...coached('lawn'), pickUps: 0.2 }).text).not.toContain('tee');
  });

  test('no trees are planted on a locked fairway', () => {
    expect(adviceFor(locking(HOLES.shortLawn, 'N15'), coached('shortLawn')).text).not.toContain('trees');
  });
});

describe('room for a second way', () => {
  const { lawn, narrow, shortLawn } = HOLES;
  const hemmedIn = holeWith(4, 'E30', 'E9', [['trees', 'N12 N28', 4]]);

  test.each([
    ['a lawn', lawn, null],
    ['a wood that may be cleared', hemmedIn, null],
    ['a short hole', shortLawn, expect.stringMatching(/too short.* 6 more hexes/)],
    [
      'a narrow page',
      narrow,
      expect.stringMatching(/needs 10 hexes .* has [6-9]\. To make room, make the map larger\.$/),
    ],
    [
      'a locked wood',
      locking(hemmedIn, 'N20'),
      expect.stringMatching(/To make room, make the map larger on the left\.$/),
    ],
  ])('%s', (_, hole, reason) => expect(whyNoSecondWay(hole)).toEqual(reason));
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

describe('a comparison', () => {
  const EVEN = { expected: 4, byWind: [4, 4, 4, 4, 4, 4], hazardCost: 0, aces: 0, choiceStrength: 0, ways: [] };
  const waysWith = (leads) => [
    { name: 'left', leads },
    { name: 'right', leads: leads.map((lead) => -lead) },
  ];
  const changes = (before, after) => changesBetween({ ...EVEN, ...before }, { ...EVEN, ...after }).map(Object.values);

  test('adds up in each row as it is shown', () => {
    expect(
      changes({ expected: 3.804, hazardCost: -0.001, aces: 0.26 }, { expected: 3.806, hazardCost: 0.47, aces: 0.11 }),
    ).toEqual([
      ['Best play', '3.80', '3.81', '+0.01'],
      ['Hazards cost', '0.00', '0.47', '+0.47'],
      ['Aces', '26%', '11%', '−15%'],
    ]);
  });

  test('notices winds that have changed places, though the mean and the spread have not', () => {
    expect(changes({ byWind: [3.8, 4, 4, 4.2, 4, 4] }, { byWind: [4.2, 4, 4, 3.8, 4, 4] })).toEqual([
      ['In a wind to the north', '3.80', '4.20', '+0.40'],
      ['In a wind to the south', '4.20', '3.80', '−0.40'],
    ]);
  });

  test('notices a second way, and the winds that favor each', () => {
    expect(changes({}, { choiceStrength: 0.5, ways: waysWith([0.1, 0.05, 0.04, -0.2, 0, 0]) })).toEqual([
      ['Ways to play', '1', '2', '+1'],
      ['Wind favors', 'neither way', 'left in N NE, right in S', 'new'],
    ]);
  });
});

test('a draft is refused with what it lacks', () => {
  const [draft] = holesOf(courseWith({ terrain: ['ff'], holes: [{ par: 3, tees: ['A1'] }] }));
  expect(() => coachOnHole(draft)).toThrow('Hole 1 needs a cup');
});
