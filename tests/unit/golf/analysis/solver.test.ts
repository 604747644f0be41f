import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { hexesIn, indexIn } from '../../../../lib/core/hex/grid';
import { DIRECTIONS } from '../../../../lib/core/hex/hex';
import { DIRECTION_NAMES } from '../../../../lib/core/hex/names';
import { mean, sum } from '../../../../lib/core/numbers';
import { analyzeHole, worthOfFocus } from '../../../../lib/golf/analysis/hole-analysis';
import { reportOnHole } from '../../../../lib/golf/analysis/hole-report';
import { HoleSolution } from '../../../../lib/golf/analysis/solver/hole-solver';
import { fieldOf, isDry } from '../../../../lib/golf/course/field';
import { holesOf } from '../../../../lib/golf/course/holes-of-course';
import { DIFFICULTIES } from '../../../../lib/golf/course/terrain';
import { RULEBOOK } from '../../../../lib/golf/rules/rulebook';
import { anyCourse, courseWith, fixtureCourse, hex, readProjectFile } from '../../support';
import { plainExpected, plainSolver } from './plain-solver';

vi.setConfig({ testTimeout: 120_000 });

const { golf } = JSON.parse(readProjectFile('tests/fixtures/expected.json').toString());

test.each(golf)('$file, hole $hole, $difficulty, focus $focus has the reference values', (reference) => {
  const { sheet, holeIndex } = holesOf(fixtureCourse(reference.file.split('.')[0]))[reference.hole - 1];
  const solution = new HoleSolution(fieldOf(sheet, holeIndex, reference.difficulty), RULEBOOK, reference.focus);
  const byWind = DIRECTIONS.map((wind) => solution.expected(reference.focus, wind));
  expect(byWind).toEqual(DIRECTION_NAMES.map((name) => expect.closeTo(reference.byWind[name], 6)));
  expect(mean(byWind)).toBeCloseTo(reference.expected, 6);
});

/** Drawn beforehand, as shrinking a failure would take the plain solver too long. */
const randomHoles = (amount, largestSide, seed) =>
  fc
    .sample(fc.tuple(anyCourse(largestSide), fc.constantFrom(...DIFFICULTIES), fc.nat(5)), {
      numRuns: amount,
      seed,
      unbiased: true,
    })
    .map(([{ sheets }, difficulty, wind]) => ({ sheet: sheets[0], difficulty, wind }))
    .map((hole) => ({ ...hole, field: fieldOf(hole.sheet, 0, hole.difficulty) }));

describe.each([0, 1, 2])('with %i focus points, the plain solver agrees', (focus) => {
  test.each(randomHoles(4 - focus, 5, focus))('from the tee of random hole %#', ({ field, wind }) =>
    expect(new HoleSolution(field, RULEBOOK, focus).expected(focus, wind)).toBeCloseTo(
      plainExpected(field, RULEBOOK, focus, wind),
      9,
    ),
  );

  // The last two strokes are cheap enough to try on sheets with room for long, curved shots.
  test.each(randomHoles(3 - focus, 13, 10 + focus))('on every hex of larger hole %#', ({ field, wind }) => {
    const [fast, plain] = [new HoleSolution(field, RULEBOOK, focus), plainSolver(field, RULEBOOK, wind)];
    const hexes = hexesIn(field).filter((each) => isDry(field, each) && each !== field.cup);
    expect(hexes.map((each) => fast.valueAt(each, 8, focus, wind))).toEqual(
      hexes.map((each) => expect.closeTo(plain(each, 8, focus), 9)),
    );
  });
});

test.each([
  ['a putt meets both a tree and the cup', { terrain: ['ggg', 'gtg', 'ggg', 'gtw', 'ggg'], tees: ['A5'], cup: 'B3' }],
  ['the tee is on the cup', { terrain: ['ggg', 'gwg', 'ggg'], tees: ['B1'], cup: 'B1' }],
])('the plain solver agrees where %s', (_, { terrain, ...hole }) => {
  const field = fieldOf(courseWith({ terrain, holes: [{ par: 3, ...hole }] }).sheets[0], 0, 'standard');
  expect(new HoleSolution(field, RULEBOOK, 2).expected(2, 2)).toBeCloseTo(plainExpected(field, RULEBOOK, 2, 2), 9);
});

describe.each([0, 3])('with %i focus points, the chances of the scores', (focus) => {
  test.each(randomHoles(8, 12, 20 + focus))(
    'add up to 1 and to the mean on random hole %#',
    ({ sheet, difficulty }) => {
      const { scores, expected } = analyzeHole({ sheet, holeIndex: 0 }, { difficulty, focus });
      expect(sum(scores)).toBeCloseTo(1, 9);
      expect(sum(scores.map((chance, score) => chance * score))).toBeCloseTo(expected, 9);
      expect([0, 11, 12, 13].map((score) => scores[score])).toEqual([0, 0, 0, 0]);
    },
  );
});

test('a solution that is spent lends its memory to the next, and answers no more', () => {
  const solve = (name) => new HoleSolution(fieldOf(fixtureCourse(name).sheets[0], 0, 'standard'), RULEBOOK, 0);
  const kept = solve('pond-corner');
  const spent = solve('scatter').use((solution) => solution);
  expect(solve('pond-corner').byWind()).toEqual(kept.byWind());
  expect(() => spent.byWind()).toThrow('released');
});

describe('an analysis', () => {
  const course = fixtureCourse('pond-corner');
  const [sheet] = course.sheets;

  test('has the strokes to go, the rests and the best lines', () => {
    const { toGo, rests, lines } = analyzeHole({ sheet, holeIndex: 0 });
    const at = (values, name) => values[indexIn(sheet, hex(name))];
    expect(['C1', 'B1', 'D3'].map((name) => at(toGo[0], name))).toEqual([0, 1, Number.NaN]);
    expect([at(rests, 'C1'), at(rests, 'D3')]).toEqual([0, 0]);
    expect(at(rests, 'B1')).toBeGreaterThan(0);
    for (const [first] of lines) expect(sheet.holes[0].tees).toContain(first.way[0]);
  });

  test('prices every amount of focus in one solution', () => {
    const worth = worthOfFocus({ sheet, holeIndex: 0 }, 'standard');
    expect([worth[0], worth[1], worth[6]]).toEqual(
      [4.280885242, 3.236042877, 1.314023287].map((each) => expect.closeTo(each, 6)),
    );
  });

  test('is refused for a draft, and for impossible focus', () => {
    const [draft] = holesOf(courseWith({ terrain: ['ff'], holes: [{ par: 3, tees: ['A1'] }] }));
    expect(() => reportOnHole(draft)).toThrow('Hole 1 needs a cup');
    expect(() => reportOnHole(holesOf(course)[0], { focus: 7 })).toThrow('Focus is a whole number from 0 to 6.');
  });
});
