import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../../../../lib/core/file/problem';
import { parseCourse } from '../../../../lib/golf/course/read';
import { writeCourse } from '../../../../lib/golf/course/write';
import { paintTerrain, updateSheet } from '../../../../lib/golf/edit/paint';
import { anyCourse, courseWith, fixtureCourse, hex, holds, readProjectText, withTodaysVersion } from '../../support';

test('any course reads back equal', () => {
  holds(fc.property(anyCourse(), (course) => void expect(unwrap(parseCourse(writeCourse(course)))).toEqual(course)));
});

test('the frozen version 1 file opens whole, and its unknown fields are named and survive a save', () => {
  const text = readProjectText('tests/fixtures/frozen/version-1.course.json');
  const { value, warnings } = parseCourse(text);
  expect(writeCourse(value)).toBe(withTodaysVersion(text));
  expect(warnings.map(({ path }) => path)).toEqual([
    'club',
    'sheets[0].holes[0].handicap',
    'sheets[0].range.zones[0].color',
    'sheets[0].range.balls',
    'sheets[0].season',
  ]);
});

test('the text does not depend on the order in which fields were given', () => {
  expect(writeCourse(courseWith({ terrain: ['ff'], hills: { A1: 'N', B1: 'S' } }))).toBe(
    writeCourse(courseWith({ hills: { b1: 's', a1: 'n' }, terrain: ['FF'] })),
  );
});

test('a mixed hex stands in the rows as its standard terrain', () => {
  const { sheets } = JSON.parse(writeCourse(courseWith({ terrain: ['..'], mixed: { A1: 'wwwwff', B1: 'ssssss' } })));
  expect(sheets).toEqual([{ terrain: ['ws'], mixed: { A1: 'wwwwff' }, holes: [] }]);
});

test('one painted hex changes one line', () => {
  const course = fixtureCourse('pond-corner');
  const painted = updateSheet(course, 0, (sheet) => paintTerrain(sheet, [hex('A2')], 'water'));
  expect(writeCourse(painted)).toBe(writeCourse(course).replace('.ggs.', 'wggs.'));
});
