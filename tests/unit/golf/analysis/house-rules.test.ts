import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../../lib/core/file/problem';
import { hexesIn } from '../../../../lib/core/hex/grid';
import { sum } from '../../../../lib/core/numbers';
import { simulateRounds, summarize } from '../../../../lib/golf/analysis/bots/simulate';
import { analysisOf, analyzeHole } from '../../../../lib/golf/analysis/hole-analysis';
import { reportOnHole } from '../../../../lib/golf/analysis/hole-report';
import { HoleSolution } from '../../../../lib/golf/analysis/solver/hole-solver';
import { fieldOf, isDry } from '../../../../lib/golf/course/field';
import { holesOf } from '../../../../lib/golf/course/holes-of-course';
import { parseCourse } from '../../../../lib/golf/course/read';
import { PRESETS } from '../../../../lib/golf/rules/presets';
import { anyCourse, fixtureCourse, readProjectFile } from '../../support';
import { anyHouseRules, anyRules } from '../support';
import { plainExpected, plainSolver } from './plain-solver';

const { golf } = JSON.parse(readProjectFile('tests/fixtures/expected-house-rules.json').toString());

/** Four standard errors of a count. */
const expectCount = (count, chance, rounds) =>
  expect(Math.abs(count - chance * rounds)).toBeLessThan(4 * Math.sqrt(chance * rounds) + 1);

function expectBestToAgree(course, { difficulty, focus }, rounds) {
  const { expected, scores, pickUps } = analyzeHole(holesOf(course)[0], { difficulty, focus });
  const [tally] = simulateRounds(course, { holes: [1], rounds, seed: 'house', bot: 'best', difficulty, focus });
  const spread = Math.sqrt(sum(scores.map((chance, score) => chance * (score - expected) ** 2)) / rounds);
  expect(Math.abs(summarize(tally.counts).mean - expected)).toBeLessThan(4 * spread + 1e-9);
  for (const [score, chance] of scores.entries()) expectCount(tally.counts[score], chance, rounds);
  expectCount(tally.pickUps, pickUps, rounds);
}

describe.each(golf)('$file under $rules', ({ file, rules, hole, expected, byWind, ...conditions }) => {
  const fields = JSON.parse(readProjectFile(`tests/fixtures/${file}`));
  const course = unwrap(parseCourse(JSON.stringify({ ...fields, rules })));

  test('has the reference values', () => {
    const report = reportOnHole(holesOf(course)[hole - 1], conditions);
    expect(report.expected).toBeCloseTo(expected, 8);
    for (const [wind, value] of Object.entries(byWind)) expect(report.byWind[wind]).toBeCloseTo(value, 8);
  });

  test('is played by best as the solver says', () => expectBestToAgree(course, conditions, 10_000));
});

/** Drawn beforehand, as shrinking a failure would take the plain solver too long. */
const randomCases = (rules, amount, largestSide, seed) =>
  fc
    .sample(fc.record({ course: anyCourse(largestSide), rules, wind: fc.nat(5) }), {
      numRuns: amount,
      seed,
      unbiased: true,
    })
    .map((each) => ({ ...each, field: fieldOf(each.course.sheets[0], 0, 'standard') }));

describe.each([0, 1])('under random rules, with %i focus points', (focus) => {
  const shortHoles = anyRules.map((rules) => ({ ...rules, strokeLimit: Math.min(rules.strokeLimit, 5) }));

  test.each(randomCases(shortHoles, 12 - 6 * focus, 5, focus))(
    'the plain solver agrees from the tee %#',
    ({ field, rules, wind }) =>
      expect(new HoleSolution(field, rules, focus).expected(focus, wind)).toBeCloseTo(
        plainExpected(field, rules, focus, wind),
        9,
      ),
  );

  test.each(randomCases(anyRules, 6 - 3 * focus, 10, 10 + focus))(
    'the plain solver agrees on the last two strokes from every hex %#',
    ({ field, rules, wind }) => {
      const [fast, plain] = [new HoleSolution(field, rules, focus), plainSolver(field, rules, wind)];
      const hexes = hexesIn(field).filter((each) => isDry(field, each) && each !== field.cup);
      const strokes = rules.strokeLimit - 2;
      expect(hexes.map((each) => fast.valueAt(each, strokes, focus, wind))).toEqual(
        hexes.map((each) => expect.closeTo(plain(each, strokes, focus), 9)),
      );
    },
  );

  test.each(randomCases(anyRules, 12, 12, 20 + focus))(
    'the chances add up to 1 and to the mean %#',
    ({ field, rules }) => {
      const { scores, expected } = analysisOf(new HoleSolution(field, rules, focus));
      expect(sum(scores)).toBeCloseTo(1, 9);
      expect(sum(scores.map((chance, score) => chance * score))).toBeCloseTo(expected, 9);
    },
  );

  test.each(randomCases(anyHouseRules, 6, 10, 30 + focus))('best agrees with the solver %#', ({ course, rules }) =>
    expectBestToAgree({ ...course, rules }, { difficulty: 'standard', focus }, 2000),
  );
});

test.each(randomCases(anyHouseRules, 12, 16, 40))(
  'casual plays to its exact mean under random rules %#',
  ({ course, rules }) => {
    const simulation = { holes: [1], rounds: 8000, seed: 'casual', bot: 'casual', difficulty: 'standard', focus: 0 };
    const { mean, standardError } = summarize(simulateRounds({ ...course, rules }, simulation)[0].counts);
    expect(Math.abs(analyzeHole(holesOf({ ...course, rules })[0]).casual - mean)).toBeLessThan(
      4 * standardError + 2e-3,
    );
  },
);

test('a pick-up that scores the stroke limit is told from holing with the last stroke', () => {
  const { scores, pickUps } = reportOnHole(
    holesOf({ ...fixtureCourse('pond-corner'), rules: { strokeLimit: 4, pickUpScore: 4 } })[0],
  );
  expect(Object.keys(scores)).toEqual(['1', '2', '3', '4']);
  expect(pickUps).toBeGreaterThan(0.1);
  expect(scores[4] - pickUps).toBeGreaterThan(0.01);
});

test('a simulation gives everyone the focus that the rules do', () => {
  const run = (rules, focus) =>
    simulateRounds(
      { ...fixtureCourse('pond-corner'), rules },
      { holes: [1], rounds: 200, seed: 'focus', bot: 'best', difficulty: 'standard', focus },
    );
  expect(run({ focus: 2 }, null)).toEqual(run({}, 2));
});

test('for a newcomer, Junior is easier than the rulebook and Pro is harder', () => {
  const [rulebook, junior, pro] = PRESETS.map(({ changes }) =>
    sum(holesOf({ ...fixtureCourse('three-lanes'), rules: changes }).map((hole) => analyzeHole(hole).casual)),
  );
  expect(junior).toBeLessThan(rulebook - 1);
  expect(pro).toBeGreaterThan(rulebook + 1);
});
