import { expect, test } from '@playwright/test';
import { courseText } from '../unit/support';
import { hexlinks, jsonOf, scratchFile } from './support/cli';

const POND = 'tests/fixtures/pond-corner.course.json';
const SCATTER = 'tests/fixtures/scatter.course.json';

test('analyze prints the exact figures of every hole as JSON', () => {
  const report = jsonOf(`analyze ${SCATTER}`);
  expect(Object.keys(report)).toEqual(['difficulty', 'focus', 'holes', 'drafts', 'course', 'rangeFindings']);
  expect(report.holes).toMatchObject([
    {
      number: 1,
      expected: expect.closeTo(3.717745717, 6),
      byWind: { NE: expect.closeTo(4.008713827, 6) },
      suggestedPar: 4,
    },
    { number: 2, expected: expect.closeTo(3.083494585, 6), par: expect.any(Number), suggestedPar: 3 },
  ]);
});

test('analyze takes a hole, a difficulty and focus', () => {
  expect(jsonOf(`analyze ${SCATTER} --hole 2 --difficulty hard`).holes).toMatchObject([
    { number: 2, expected: expect.closeTo(3.545431158, 6) },
  ]);
  expect(jsonOf(`analyze ${POND} --focus 1`).holes[0].expected).toBeCloseTo(3.236042877, 6);
});

test('both print a table by default', () => {
  const { stdout } = hexlinks(`analyze ${POND}`);
  expect(stdout).toMatch(/1 +The Dip +3 +4 +4\.28/);
  expect(stdout).toContain('Hole 1: Par is 3');
  expect(hexlinks(`simulate ${POND} --rounds 10 --seed 1`).stdout).toMatch(/^Hole +Par +Mean +Standard error/);
});

test('simulate agrees with the solver', () => {
  const [hole] = jsonOf(`simulate ${POND} --rounds 5000 --seed 1 --focus 1`).holes;
  expect(hole.number).toBe(1);
  expect(Math.abs(hole.mean - 3.236042877)).toBeLessThan(4 * hole.standardError);
});

test('simulate plays every round, and the same seed gives the same output', () => {
  const run = (seed) => jsonOf(`simulate ${SCATTER} --rounds 201 --seed ${seed} --bot casual`);
  const first = run('a');
  expect(first.holes.map(({ scores }) => Object.values(scores).reduce((a, b) => a + b))).toEqual([201, 201]);
  expect(run('a')).toEqual(first);
  expect(run('b').holes).not.toEqual(first.holes);
});

test('a draft is a warning beside other holes, and exits with 1 alone', () => {
  const holes = [
    { par: 3, tees: ['A1'], cup: 'C1' },
    { par: 3, tees: ['A1'] },
  ];
  const file = scratchFile('test.course.json', courseText({ terrain: ['ffg'], holes }));
  const { status, stdout, stderr } = hexlinks(['analyze', file, '--json']);
  expect([status, JSON.parse(stdout).drafts]).toEqual([0, [{ number: 2, lacks: 'a cup' }]]);
  expect(stderr).toContain('Hole 2 needs a cup.');
  expect(hexlinks(['analyze', file, '--hole', '2']).status).toBe(1);
  expect(hexlinks(['simulate', file, '--hole', '2', '--rounds', '1', '--seed', '1']).status).toBe(1);
});

test('a wrong call or an unreadable file exits with 2, and says why', () => {
  for (const [words, message] of [
    [['analyze', POND, '--hole', '2'], 'There is no hole 2'],
    [['analyze', POND, '--focus', '7'], '--focus'],
    [['analyze', scratchFile('test.course.json', '{')], 'test.course.json'],
    [['simulate', POND, '--rounds', '5'], '--seed'],
    [['simulate', POND, '--rounds', '5', '--seed', '1', '--bot', 'tiger'], 'casual'],
  ]) {
    const { status, stdout, stderr } = hexlinks(words);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain(message);
  }
});
