import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../../../../lib/core/file/problem';
import { tileAt } from '../../../../lib/golf/course/course';
import { parseCourse } from '../../../../lib/golf/course/read';
import { writeCourse } from '../../../../lib/golf/course/write';
import { setRules } from '../../../../lib/golf/edit/rules';
import { changesIn, rulesOf } from '../../../../lib/golf/rules/house-rules';
import { RULEBOOK } from '../../../../lib/golf/rules/rulebook';
import {
  courseText,
  fixtureCourse,
  hex,
  holds,
  readProjectFile,
  readProjectText,
  withTodaysVersion,
} from '../../support';
import { anyHouseRules } from '../support';

const POND = JSON.parse(readProjectFile('tests/fixtures/pond-corner.course.json'));

const readWith = (rules) => parseCourse(JSON.stringify({ ...POND, rules }));
const writtenRules = (course) => JSON.parse(writeCourse(course)).rules;

test('any house rules read back equal', () =>
  holds(
    fc.property(anyHouseRules, (rules) => {
      expect(writtenRules(unwrap(readWith(rules)))).toEqual(rules);
    }),
  ));

test.each([
  [{ accuracyNumbers: 0 }, 'accuracyNumbers', 'a whole number from 1 to 6, not 0'],
  [{ focus: 7 }, 'focus', '"rolled" or a whole number from 0 to 6, not 7'],
  [{ focus: 'lots' }, 'focus', '"rolled" or a whole number from 0 to 6, not "lots"'],
  [{ wedgeDice: 5 }, 'wedgeDice', 'from 1 to 4'],
  [{ ironDice: 1.5 }, 'ironDice', 'a whole number from 1 to 4'],
  [{ woodDice: 0 }, 'woodDice', 'from 1 to 4'],
  [{ roughPenalty: -2 }, 'roughPenalty', 'from 0 to 3'],
  [{ wind: 'gale' }, 'wind', 'full, light or none'],
  [{ curves: 'maybe' }, 'curves', 'true or false'],
  [{ gimmeHexes: 3 }, 'gimmeHexes', 'from 0 to 2'],
  [{ waterCost: 0 }, 'waterCost', 'from 1 to 3'],
  [{ outCost: 4 }, 'outCost', 'from 1 to 3'],
  [{ strokeLimit: 3 }, 'strokeLimit', 'from 4 to 15'],
  [{ strokeLimit: 16 }, 'strokeLimit', 'from 4 to 15'],
  [{ pickUpScore: 21 }, 'pickUpScore', 'from the stroke limit to 20'],
  [{ pickUpScore: 3 }, 'pickUpScore', 'from the stroke limit to 20'],
  [{ pickUpScore: 9 }, 'pickUpScore', 'from 10, the stroke limit, to 20, not 9'],
  [{ strokeLimit: 15 }, 'pickUpScore', 'missing. It should be a whole number from 15, the stroke limit, to 20'],
])('%j is refused with its field and range', (rules, field, range) =>
  expect(readWith(rules).problems).toEqual([
    { path: `rules.${field}`, line: 1, message: expect.stringContaining(range) },
  ]),
);

test('rules are read as people type them', () => {
  const typed = {
    wind: ' Light',
    curves: 'No',
    spin: 'false',
    focus: 'Rolled',
    woodDice: '4',
    outCost: null,
    local: ['One', 'Two'],
  };
  const read = readWith(typed);
  expect(read.warnings).toEqual([]);
  expect(changesIn(rulesOf(read.value))).toEqual({
    wind: 'light',
    curves: false,
    spin: false,
    woodDice: 4,
    local: 'One\nTwo',
  });
});

test('an unknown rule gets a warning, changes nothing, and survives an edit', () => {
  const { value, warnings } = readWith({ curve: false, rangeBalls: 3 });
  expect(warnings[0]).toMatchObject({
    path: 'rules.curve',
    message: expect.stringContaining('Did you mean "curves"?'),
  });
  expect(rulesOf(value)).toEqual(RULEBOOK);
  expect(writtenRules(setRules(value, { ...RULEBOOK, spin: false }))).toEqual({
    spin: false,
    curve: false,
    rangeBalls: 3,
  });
});

test('text in place of the rules, which the first release kept, becomes rules in words', () => {
  const { value, warnings } = readWith('One mulligan each.');
  expect([writtenRules(value), warnings[0].path]).toEqual([{ local: 'One mulligan each.' }, 'rules']);
});

test('a course that goes back to the rulebook is written as if it had never left', () => {
  const plain = fixtureCourse('pond-corner');
  const changed = setRules(plain, { ...RULEBOOK, wind: 'light' });
  expect(writtenRules(changed)).toEqual({ wind: 'light' });
  expect(setRules(changed, RULEBOOK)).toStrictEqual(plain);
  expect(setRules(plain, RULEBOOK)).toBe(plain);
});

test('a frozen course with house rules and out of bounds opens whole', () => {
  const text = readProjectText('tests/fixtures/frozen/house-rules.course.json');
  const { value, warnings } = parseCourse(text);
  expect([warnings, writeCourse(value)]).toEqual([[], withTodaysVersion(text)]);
  expect([rulesOf(value).wind, tileAt(value.sheets[0], hex('E3')).wedges[0]]).toEqual(['light', 'out']);
});

test('out of bounds is no wedge of a mixed hex, and has no effect under one', () => {
  expect(parseCourse(courseText({ terrain: ['ff'], mixed: { A1: 'fffxxx' } })).problems[0]).toMatchObject({
    path: 'sheets[0].mixed.A1',
    message: expect.stringContaining('takes a whole hex'),
  });
  expect(parseCourse(courseText({ terrain: ['xf'], mixed: { A1: 'fffsss' } })).warnings[0].message).toContain(
    'has no effect',
  );
});
