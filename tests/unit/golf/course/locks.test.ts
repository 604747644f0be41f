import { expect, test } from 'vitest';
import { hexName } from '../../../../lib/core/hex/names';
import { courseOf } from '../../../../lib/golf/course/course';
import { lockedHexesOf, toggleLock } from '../../../../lib/golf/course/locks';
import { pagesOf } from '../../../../lib/golf/course/pages';
import { parseCourse } from '../../../../lib/golf/course/read';
import { writeCourse } from '../../../../lib/golf/course/write';
import { resizeSheet } from '../../../../lib/golf/edit/sheets';
import { courseWith, hex } from '../../support';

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
