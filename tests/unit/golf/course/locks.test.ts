import { expect, test } from 'vitest';
import { hexName } from '../../../../lib/core/hex/names';
import { courseOf } from '../../../../lib/golf/course/course';
import { lockedHexesOf, toggleLock } from '../../../../lib/golf/course/locks';
import { pagesOf } from '../../../../lib/golf/course/pages';
import { parseCourse } from '../../../../lib/golf/course/read';
import { writeCourse } from '../../../../lib/golf/course/write';
import { setTees } from '../../../../lib/golf/edit/holes';
import { eraseGround, paintTerrain } from '../../../../lib/golf/edit/paint';
import { resizeSheet } from '../../../../lib/golf/edit/sheets';
import { tidied } from '../../../../lib/golf/edit/tidy';
import { courseWith, hex, readProjectText } from '../../support';

const FIELDS = {
  terrain: ['ff....gg', '..wwww..', '........', 'ss....ww'],
  hills: { C3: 'N', D3: 'N' },
  holes: [{ par: 3, tees: ['A1', 'B1'], cup: 'G1' }],
};
const sheetLocking = (locked, more) => courseWith({ ...FIELDS, locked, ...more }).sheets[0];
const heldOn = (sheet) => [...lockedHexesOf(sheet)].map(hexName).sort().join(' ');

test.each([
  ['a tee', 'B1', 'A1 B1'],
  ['a cup', 'G1', 'G1 H1'],
  ['a pond', 'D2', 'C2 D2 E2 F2'],
  ['a slope', 'C3', 'C3 D3'],
  ['plain rough', 'F3', 'F3'],
])('a lock on %s holds all of it, and no more', (_, lock, held) => {
  expect(heldOn(sheetLocking([lock]))).toBe(held);
});

test('any hex of a locked patch unlocks it', () => {
  const sheet = toggleLock(sheetLocking(['A4']), hex('C2'));
  expect(heldOn(sheet)).toBe('A4 B4 C2 D2 E2 F2');
  expect(toggleLock(toggleLock(sheet, hex('F2')), hex('B4'))).toEqual(sheetLocking(undefined));
});

test('a page has the part of a locked patch that lies on it', () => {
  const [page] = pagesOf(sheetLocking(['C2'], { pages: [{ from: 'E1', to: 'H4' }] }));
  expect(heldOn(page)).toBe('E2 F2');
});

test('locks are saved, move with the land, and go with what is cut off', () => {
  const resized = resizeSheet(sheetLocking(['A4', 'G1']), { left: 2, right: 0, top: 0, bottom: -1 });
  const [read] = parseCourse(writeCourse(courseOf('Locked', [resized]))).value.sheets;
  expect(read.locked.map(hexName)).toEqual(['I1']);
});

test.each([
  ['a dab on the hex that was locked', 'C2', (sheet) => paintTerrain(sheet, [hex('C2')], 'rough'), 'D2 E2 F2'],
  ['a move', 'A4', (sheet) => paintTerrain(eraseGround(sheet, ['A4', 'B4'].map(hex)), [hex('E4')], 'sand'), 'E4'],
  ['a new tee', 'A1', (sheet) => setTees(sheet, 0, [hex('A3')]), 'A3'],
  ['its removal', 'A4', (sheet) => eraseGround(sheet, ['A4', 'B4'].map(hex)), ''],
])('a lock follows its part through %s', (_, lock, edit, held) => {
  const sheet = sheetLocking([lock], { terrain: FIELDS.terrain.with(0, '......gg') });
  expect(heldOn(tidied(sheet, edit(sheet)))).toBe(held);
});

test('the frozen sample opens with its locks', () => {
  const { value } = parseCourse(readProjectText('tests/fixtures/frozen/locked.course.json'));
  expect(heldOn(value.sheets[0])).toBe('A1 B1 C2 D2 E2 F2');
});
