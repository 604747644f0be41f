import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { hexesIn } from '../../../../lib/core/hex/grid';
import { hexName } from '../../../../lib/core/hex/names';
import { summarizeCourse } from '../../../../lib/golf/analysis/course-summary';
import { findingsOf, rangeFindingsOf } from '../../../../lib/golf/analysis/findings';
import { analyzeHole } from '../../../../lib/golf/analysis/hole-analysis';
import { suggestedPar } from '../../../../lib/golf/analysis/par';
import { rangeOutcomeValues } from '../../../../lib/golf/analysis/solver/range';
import { ShotSolver } from '../../../../lib/golf/analysis/solver/shot-solver';
import { fieldOf } from '../../../../lib/golf/course/field';
import { holesOf } from '../../../../lib/golf/course/holes-of-course';
import { RULEBOOK } from '../../../../lib/golf/rules/rulebook';
import { anyCourse, courseWith, holds } from '../../support';
import { anyRules, ground } from '../support';

vi.setConfig({ testTimeout: 60_000 });

const GRASS = { g: 'H6 H8 G7 G8 I7 I8', f: 'H9 H10 H11 H12 H13 H14' };
const HOLE = { par: 3, tees: ['H15'], cup: 'H7' };

/** A short hole with room on all sides. */
const meadow = (spots = {}, hole = {}) => ({
  terrain: ground(15, 24, '.', { ...GRASS, ...spots }),
  holes: [{ ...HOLE, ...hole }],
});

function findingsOn(fields) {
  const [hole] = holesOf(courseWith(fields));
  return findingsOf(hole, analyzeHole(hole)).map((each) => ({ ...each, hexes: each.hexes.map(hexName) }));
}

const found = (code, fields) => findingsOn(fields).find((finding) => finding.code === code);

test('a fair hole has no findings', () => expect(findingsOn(meadow())).toEqual([]));

test('par is off', () =>
  expect(found('par-off', meadow({}, { par: 5 }))).toMatchObject({
    serious: true,
    message: expect.stringMatching(/^Par is 5, .* Par 3 fits better\.$/),
    hexes: ['H15', 'H7'],
  }));

test('one wind is unfair if it strands the ball in a waste of sand', () => {
  const sheet = {
    terrain: ground(7, 12, 's', { g: 'D3 D4 D5', w: 'D6 D7 E3 E4 E5', f: 'D8' }),
    holes: [{ par: 4, tees: ['D9'], cup: 'D2' }],
  };
  expect(found('unfair-wind', sheet)?.message).toContain('A wind to the southwest is unfair');
});

test('a narrow strip often ends at the stroke limit', () => {
  const sheet = { terrain: ground(2, 25, 'f'), holes: [{ par: 5, tees: ['A25'], cup: 'A1' }] };
  expect(found('stroke-limit', sheet)?.message).toMatch(/stroke limit in \d+% of rounds/);
});

test('a tee far behind another is never worth taking, unlike one beside it', () => {
  expect(found('idle-tee', meadow({}, { tees: ['H12', 'A24'] }))?.hexes).toEqual(['A24']);
  expect(found('idle-tee', meadow({}, { tees: ['F15', 'J15'] }))).toBeUndefined();
});

test('a hazard in a far corner never comes into play, unlike one by the green', () => {
  expect(found('idle-hazard', meadow({ s: 'A24 B24' }))?.hexes.sort()).toEqual(['A24', 'B24']);
  expect(found('idle-hazard', meadow({ w: 'O24' }))?.message).toContain('The water at O24');
  expect(found('idle-hazard', meadow({ s: 'J8' }))).toBeUndefined();
});

test('the best line cuts across a hole that lies in its way, but not one that lies aside', () => {
  const withSecondHoleOn = (isTheirs) => ({
    ...meadow({ f: `${GRASS.f} G10 G11 G12 G13 G14 I10 I11 I12 I13 I14 G22 H22 I22` }),
    areas: Array.from({ length: 24 }, (_, row) => (isTheirs(row + 1) ? '2' : '1').repeat(15)),
    holes: [HOLE, { par: 3, tees: [] }],
  });
  expect(
    found(
      'crossing',
      withSecondHoleOn((row) => row > 9 && row < 15),
    )?.message,
  ).toContain('across hole 2');
  expect(
    found(
      'crossing',
      withSecondHoleOn((row) => row > 20),
    ),
  ).toBeUndefined();
});

test('a cup beyond a sea can’t be reached, and nothing else is said', () => {
  const sheet = { terrain: ground(1, 30, 'w'), holes: [{ par: 3, tees: ['A30'], cup: 'A1' }] };
  expect(findingsOn(sheet).map(({ code }) => code)).toEqual(['unreachable-cup']);
});

test('a zone too far away or in water can’t be reached, unlike one that needs spin and wind', () => {
  const zones = ['A1', 'A25', 'A6'].map((name) => ({ points: 1, hexes: [name] }));
  const [sheet] = courseWith({
    terrain: ground(1, 30, 'f', { w: 'A25' }),
    holes: [],
    range: { tees: ['A30'], zones },
  }).sheets;
  expect(
    rangeFindingsOf(sheet, RULEBOOK, 'standard').map(({ code, hexes }) => `${code} ${hexes.map(hexName)}`),
  ).toEqual(['unreachable-zone A1', 'unreachable-zone A25']);
});

test('a zone is out of reach exactly if the best play for it alone scores nothing', () => {
  // With few dice, a small sheet has dry hexes out of reach too.
  const shortRules = anyRules.map((rules) => ({ ...rules, woodDice: 1, ironDice: 1, wedgeDice: 1 }));
  holds(
    fc.property(anyCourse(12), fc.oneof(anyRules, shortRules), ({ sheets: [sheet] }, rules) => {
      const zones = hexesIn(sheet).map((hex) => ({ points: 1, hexes: [hex] }));
      const solver = new ShotSolver(fieldOf(sheet, 'range', 'standard'), rules, 0);
      const hopeless = zones.filter((zone) => {
        const values = solver.solveTees(rangeOutcomeValues(solver, [zone]), 0);
        return solver.totals(values).every((value) => value === 0);
      });
      const findings = rangeFindingsOf({ ...sheet, range: { ...sheet.range, zones } }, rules, 'standard');
      expect(findings.map(({ hexes }) => hexes)).toEqual(hopeless.map(({ hexes }) => hexes));
    }),
  );
});

test('par is suggested to the nearest stroke, within the limit', () =>
  expect([1.2, 3.49, 3.5, 13].map((expected) => suggestedPar(RULEBOOK, expected))).toEqual([1, 3, 4, 10]));

test('a course is summed up, with its holes ranked against their par', () =>
  expect(
    summarizeCourse([
      { number: 1, par: 5, suggestedPar: 5, expected: 5.25, casual: 7 },
      { number: 2, par: 3, suggestedPar: 4, expected: 4, casual: 5 },
    ]),
  ).toEqual({ par: 8, suggestedPar: 9, expected: 9.25, casual: 12, hardestFirst: [2, 1], minutesPerPlayer: 8 }));
