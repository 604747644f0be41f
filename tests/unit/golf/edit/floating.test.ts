import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hexesIn } from '../../../../lib/core/hex/grid';
import { blankSheet, tileAt } from '../../../../lib/golf/course/course';
import { writeCourse } from '../../../../lib/golf/course/write';
import { parseClip, writeClip } from '../../../../lib/golf/edit/clipboard';
import {
  clearHexes,
  floatCopy,
  lift,
  losesGrass,
  mirrorFloating,
  moveFloating,
  setDown,
  turnFloating,
} from '../../../../lib/golf/edit/floating';
import { anyCourse, courseWith, fixtureCourse, hex, holds } from '../../support';
import { fieldsOf, hexes, sheetWith } from './sheet-fields';

test.each([
  ['six turns', Array(6).fill(turnFloating)],
  ['two mirrors', Array(2).fill(mirrorFloating)],
])('%s change nothing', (_what, moves) => {
  holds(
    fc.property(anyCourse(), fc.nat(30), ({ sheets: [sheet] }, skipped) => {
      const lifted = lift(sheet, new Set(hexesIn(sheet).toSpliced(3, skipped)));
      expect(setDown(moves.reduce((floating, move) => move(floating), lifted))).toEqual(sheet);
    }),
    40,
  );
});

test.each([
  ['a turn', turnFloating, '..ws..', 'SE'],
  ['a mirror', mirrorFloating, '....sw', 'NW'],
])('wedges and hills follow %s', (_what, move, wedges, hill) => {
  const sheet = sheetWith({ terrain: ['.'], mixed: { A1: '.ws...' }, hills: { A1: 'NE' } });
  expect(fieldsOf(setDown(move(lift(sheet, hexes('A1')))))).toMatchObject({
    mixed: { A1: wedges },
    hills: { A1: hill },
  });
});

test('a move by an odd number of columns keeps the shape, and carries the pieces', () => {
  const sheet = sheetWith({ terrain: ['fsg.', '....'], holes: [{ par: 3, tees: ['A1'], cup: 'C1' }] });
  expect(fieldsOf(setDown(moveFloating(lift(sheet, hexes('A1 B1 C1')), hex('A1'), hex('B1'))))).toEqual({
    terrain: ['.f.g', '..s.'],
    holes: [{ par: 3, tees: ['B1'], cup: 'D1' }],
  });
});

test('a pasted hole becomes a new one with its own area, if there is room', () => {
  const sheet = sheetWith({ terrain: ['fg..'], areas: ['11..'], holes: [{ par: 3, tees: ['A1'], cup: 'B1' }] });
  const paste = (room) =>
    fieldsOf(setDown(moveFloating(floatCopy(sheet, hexes('A1 B1'), sheet, room), hex('A1'), hex('C1'))));
  expect(paste(1)).toMatchObject({ terrain: ['fgfg'], areas: ['1122'], holes: [{ cup: 'B1' }, { cup: 'D1' }] });
  expect(paste(0)).toMatchObject({ terrain: ['fgfg'], areas: ['11..'], holes: [{ cup: 'B1' }] });
});

test('a hole that is moved onto another leaves it its grass, and puts no hazard beside that', () => {
  const holes = [
    { par: 3, tees: ['A1'], cup: 'E1' },
    { par: 3, tees: ['G1'], cup: 'J1' },
  ];
  const sheet = sheetWith({ terrain: ['fw.fg.fffg...'], areas: ['1111122222222'], holes });
  const movedTo = (name) => moveFloating(lift(sheet, hexes('A1 B1 C1 D1 E1')), hex('A1'), hex(name));
  expect(fieldsOf(setDown(movedTo('E1')))).toMatchObject({ terrain: ['....f.fffg...'], areas: ['....122222222'] });
  expect(fieldsOf(setDown(movedTo('I1')))).toMatchObject({ terrain: ['......fffg.fg'], areas: ['.....22222211'] });
  expect(['A1', 'E1'].map((name) => losesGrass(movedTo(name)))).toEqual([false, true]);
});

test('deleting ground removes only the holes that lie wholly in it', () => {
  const holes = [
    { par: 3, tees: ['A1'], cup: 'B1' },
    { par: 4, tees: ['C1'], cup: 'D1' },
  ];
  const sheet = sheetWith({ terrain: ['fgfg'], areas: ['1122'], holes });
  expect(fieldsOf(clearHexes(sheet, hexes('A1 B1 C1')))).toEqual({
    terrain: ['...g'],
    areas: ['..11'],
    holes: [holes[1]],
  });
});

test('a clip travels as text to another sheet', () => {
  const [sheet] = fixtureCourse('pond-corner').sheets;
  const clip = parseClip(writeClip({ sheet, hexes: hexes('A1 C3') }));
  expect(clip.hexes).toEqual(hexes('A1 C3'));
  const pasted = setDown(floatCopy(clip.sheet, clip.hexes, blankSheet(sheet), 0));
  expect(tileAt(pasted, hex('C3')).wedges).toEqual(tileAt(sheet, hex('C3')).wedges);
});

test.each(['hello', '{ "copiedHexes": 1', writeCourse(courseWith({ terrain: ['.'] }))])(
  'other text is no clip (%#)',
  (text) => expect(parseClip(text)).toBeNull(),
);
