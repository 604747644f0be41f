import { expect, test } from 'vitest';
import { unwrap } from '../../../../lib/core/file/problem';
import { parseCourse } from '../../../../lib/golf/course/read';
import { writeCourse } from '../../../../lib/golf/course/write';
import { assignAreas } from '../../../../lib/golf/edit/areas';
import { placeCup } from '../../../../lib/golf/edit/holes';
import { paintTerrain } from '../../../../lib/golf/edit/paint';
import { tidied, withNewGrassJoined } from '../../../../lib/golf/edit/tidy';
import { hex, readProjectText } from '../../support';
import { fieldsOf, hexes, sheetWith } from './sheet-fields';

const FIELDS = {
  terrain: ['fg..........gf'],
  areas: ['11111112222222'],
  holes: [
    { par: 3, tees: ['A1'], cup: 'B1' },
    { par: 3, tees: ['N1'], cup: 'M1' },
  ],
};

function areasAfter(sheet, edit) {
  return fieldsOf(tidied(sheet, withNewGrassJoined(sheet, edit(sheet)))).areas[0];
}

const longerGreen = (sheet) => paintTerrain(sheet, hexes('C1 D1 E1 F1 G1 H1'), 'green');

test('grass that is painted onto a hole is that hole’s, and the ground beside it follows', () => {
  expect(areasAfter(sheetWith(FIELDS), longerGreen)).toBe('11111111112222');
});

test('a cup that is put into another hole’s rough takes its hex along', () => {
  expect(areasAfter(sheetWith(FIELDS), (sheet) => placeCup(sheet, 0, hex('J1')))[9]).toBe('1');
});

test('an edit that moves no grass leaves the areas, however they run', () => {
  const sheet = sheetWith({ ...FIELDS, areas: ['11222222211122'] });
  expect(areasAfter(sheet, (each) => paintTerrain(each, hexes('F1'), 'sand'))).toBe('11222222211122');
});

test('painted areas stay as they are, until they are assigned automatically again', () => {
  const sheet = sheetWith({ ...FIELDS, paintedAreas: true });
  expect(areasAfter(sheet, longerGreen)).toBe(FIELDS.areas[0]);
  expect(fieldsOf(sheet).paintedAreas).toBe(true);
  expect(areasAfter(assignAreas(sheet), longerGreen)).toBe('11111111112222');
});

test('the frozen course with a fixed par and painted areas is written as it was', () => {
  const text = readProjectText('tests/fixtures/frozen/set-by-hand.course.json');
  const course = unwrap(parseCourse(text));
  expect(course.sheets).toMatchObject([{ paintedAreas: true, holes: [{ fixedPar: true }] }]);
  expect(writeCourse(course)).toBe(text);
});
