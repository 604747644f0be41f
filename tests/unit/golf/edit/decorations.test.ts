import { expect, test } from 'vitest';
import { plus, polar } from '../../../../lib/core/geometry/plane';
import { disc } from '../../../../lib/core/hex/figures';
import { hexName } from '../../../../lib/core/hex/names';
import { centerOf } from '../../../../lib/core/hex/positions';
import { courseOf } from '../../../../lib/golf/course/course';
import { radiusOf } from '../../../../lib/golf/course/decorations/lines';
import { writeCourse } from '../../../../lib/golf/course/write';
import { clipOfDecoration, parseClip, writeClip } from '../../../../lib/golf/edit/clipboard';
import { decorationAt, pastedDecoration, turnedDecoration } from '../../../../lib/golf/edit/decorations';
import {
  clearHexes,
  lift,
  mirrorFloating,
  moveFloating,
  setDown,
  turnFloating,
} from '../../../../lib/golf/edit/floating';
import { cutHexes, floatClip } from '../../../../lib/golf/edit/pasting';
import { resizeSheet, whatIsCut } from '../../../../lib/golf/edit/sheets';
import { hexesAlong, labelAlong } from '../../../../lib/golf/edit/strokes';
import { pictureUrl } from '../../pictures';
import { hex, readWith } from '../../support';

const [SHEET] = readWith(
  {
    paths: [{ style: 'arrow', hexes: ['E5', 'E7'] }],
    decorations: [
      { picture: 'crest', hex: 'E4', size: 1 },
      { name: 'boat', hex: 'K11' },
    ],
    labels: [{ text: 'Inn', hex: 'F5', offset: [0.2, 0], turn: 10 }],
    tracing: { picture: 'picture-a', x: 5, y: 5, width: 9, turn: 0, opacity: 0.5 },
  },
  { pictures: { crest: pictureUrl() } },
).value.sheets;

const AROUND_E5 = new Set(disc(hex('E5'), 2));
const BOAT = { name: 'boat', hex: 'K11' };

const fieldsOf = (sheet) => JSON.parse(writeCourse(courseOf('', [sheet]))).sheets[0];

test('those on selected ground move with it, and the others stay', () => {
  expect(fieldsOf(setDown(moveFloating(lift(SHEET, AROUND_E5), hex('E5'), hex('G6'))))).toMatchObject({
    paths: [{ hexes: ['G6', 'G8'] }],
    decorations: [BOAT, { hex: 'G5' }],
    labels: [{ hex: 'H6', offset: [0.2, 0], turn: 10 }],
  });
});

test('they turn with the ground, and are back after six turns', () => {
  const turned = (times) => fieldsOf(setDown(Array(times).fill().reduce(turnFloating, lift(SHEET, AROUND_E5))));
  expect(turned(1)).toMatchObject({
    paths: [{ hexes: ['E5', 'C6'] }],
    labels: [{ hex: 'E6', offset: [0.1, 0.17], turn: 70 }],
  });
  expect(turned(6)).toEqual(turned(0));
});

test('a mirror flips a drawing, and leaves words readable', () => {
  const { decorations, labels } = fieldsOf(setDown(mirrorFloating(lift(SHEET, AROUND_E5))));
  expect(decorations[1].mirror).toBe(true);
  expect(labels).toEqual([{ text: 'Inn', hex: 'D5', offset: [-0.2, 0], turn: -10 }]);
});

test('one that is turned alone stays where it is', () => {
  const label = SHEET.decorations.at(-1);
  expect(turnedDecoration(label)).toEqual({ ...label, turn: 70 });
});

test('they are deleted and cut with the ground, and a paste brings each back once', () => {
  expect(clearHexes(SHEET, AROUND_E5).decorations).toHaveLength(1);
  const clip = parseClip(writeClip({ sheet: SHEET, hexes: AROUND_E5 }));
  expect(setDown(floatClip(clip, cutHexes(SHEET, AROUND_E5), 18)).decorations).toHaveLength(4);
  expect(setDown(floatClip(clip, SHEET, 18)).decorations).toHaveLength(7);
});

test('a copy takes its picture along, and is not pasted on top of its original', () => {
  const [crest] = parseClip(writeClip(clipOfDecoration(SHEET, SHEET.decorations[1]))).sheet.decorations;
  expect(crest.figure.source).toBe(pictureUrl());
  expect(hexName(pastedDecoration(SHEET, crest, null).hex)).toBe('E2');
  expect(hexName(pastedDecoration(SHEET, crest, hex('A12')).hex)).toBe('A12');
});

test('a resize moves them and the tracing picture, and says which it cuts off', () => {
  const growth = { left: 2, right: -3, top: 1, bottom: 0 };
  expect(whatIsCut(SHEET, growth, 1)).toEqual(['1 drawing']);
  const { decorations, tracing } = fieldsOf(resizeSheet(SHEET, growth));
  expect(decorations).toMatchObject([{ hex: 'G5' }]);
  expect([tracing.x, tracing.y]).toEqual([expect.closeTo(5 + Math.sqrt(3)), 6]);
});

test.each([
  ['F5', 3],
  ['E6', 0],
  ['K11', 2],
  ['A1', -1],
])('a click on %s picks number %i', (name, index) => {
  expect(decorationAt(SHEET, centerOf(hex(name)))).toBe(index);
});

const arc = (from, to) =>
  Array.from({ length: 41 }, (_, step) => plus({ x: 6, y: 7 }, polar(4, from + ((to - from) * step) / 40)));

test.each([
  ['over a hill', arc(-50, 50), 4],
  ['the same from the right', arc(50, -50), 4],
  ['through a valley', arc(230, 130), -4],
])('a label follows a stroke %s, whatever its words', (_, stroke, radius) => {
  const along = labelAlong(stroke);
  expect(along.turn).toBe(0);
  for (const text of ['Inn', 'The Old Hotel']) expect(radiusOf({ ...along, text, size: 1 })).toBeCloseTo(radius, 1);
});

test('a shaky stroke makes a path of few corners', () => {
  const shaky = (from, to) =>
    Array.from({ length: 30 }, (_, step) => ({
      x: from.x + ((to.x - from.x) * step) / 29 + 0.1 * Math.sin(step),
      y: from.y + ((to.y - from.y) * step) / 29,
    }));
  const [a, b, c] = ['A1', 'A9', 'I9'].map((name) => centerOf(hex(name)));
  expect(hexesAlong([...shaky(a, b), ...shaky(b, c)]).map(hexName)).toEqual(['A1', 'A9', 'I9']);
  const along = (names) =>
    hexesAlong(names.split(' ').map((name) => centerOf(hex(name))))
      .map(hexName)
      .join(' ');
  expect(['A1', 'A1 A5 A9', 'A1 A5 A9 E9', 'A1 A9 I9 I1 A1'].map(along)).toEqual([
    'A1',
    'A1 A9',
    'A1 A9 E9',
    'A1 A9 I9 I1 A1',
  ]);
});
