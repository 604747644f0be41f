import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gap } from '../../../lib/core/geometry/plane';
import { disc, flood, line, mirror, ring, rotate } from '../../../lib/core/hex/figures';
import { blockAround, contains, hexesIn, hexOfIndex, indexIn } from '../../../lib/core/hex/grid';
import { colOf, DIRECTIONS, distance, hexAt, neighbors, rowOf, shift, step } from '../../../lib/core/hex/hex';
import { hexName, parseDirection, parseHexName } from '../../../lib/core/hex/names';
import {
  blockUnder,
  centerOf,
  directionToward,
  hexUnder,
  wedgeCenter,
  wedgeUnder,
} from '../../../lib/core/hex/positions';
import { hex, holds } from '../support';

const coordinate = fc.integer({ min: -130, max: 260 });
const anyHex = fc.tuple(coordinate, coordinate).map(([col, row]) => hexAt(col, row));
const names = (hexes) => [...hexes].map(hexName).join(' ');

test.each([
  ['A1', 0, 0],
  ['Z9', 25, 8],
  ['AB12', 27, 11],
  ['DX128', 127, 127],
])('%s is column %i, row %i', (name, col, row) => {
  expect(hexName(hexAt(col, row))).toBe(name);
  expect(parseHexName(` ${name.toLowerCase()} `)).toBe(hexAt(col, row));
});

test.each(['', 'A', '1', 'A0', '1A', 'A-1', 'AAA1', 'A1.5'])('"%s" names no hex', (name) => {
  expect(parseHexName(name)).toBeNull();
});

test('directions read in either case', () => {
  expect(['N', ' ne', 'Nw', 'E'].map(parseDirection)).toEqual([0, 1, 5, null]);
});

test('every second column sits half a hex lower', () => {
  expect(names(neighbors(hex('C3')))).toBe('C2 D2 D3 C4 B3 B2');
  expect(names(neighbors(hex('B3')))).toBe('B2 C3 C4 B4 A4 A3');
});

test('a hex keeps its column and row, also off the sheet', () => {
  holds(
    fc.property(coordinate, coordinate, (col, row) => {
      expect([colOf(hexAt(col, row)), rowOf(hexAt(col, row))]).toEqual([col, row]);
    }),
  );
});

test('a line joins its ends by the fewest steps', () => {
  holds(
    fc.property(anyHex, anyHex, (from, to) => {
      const hexes = line(from, to);
      expect([hexes[0], hexes.at(-1), hexes.length]).toEqual([from, to, distance(from, to) + 1]);
      expect(hexes.slice(1).every((each, index) => distance(hexes[index], each) === 1)).toBe(true);
    }),
  );
});

test('rings and discs hold every hex at their distance', () => {
  const center = hex('J9');
  expect([...new Set(ring(center, 3))].map((each) => distance(center, each))).toEqual(Array(18).fill(3));
  expect(new Set(disc(center, 3))).toEqual(flood(center, (each) => distance(center, each) <= 3));
});

test('a turn is 60° clockwise, and a mirror swaps left and right', () => {
  const pivot = hex('D4');
  expect(rotate(step(pivot, 0, 2), pivot)).toBe(step(pivot, 1, 2));
  expect(mirror(step(pivot, 1, 3), pivot)).toBe(step(pivot, 5, 3));
});

test('shifts, turns and mirrors keep distances on the plane', () => {
  holds(
    fc.property(anyHex, anyHex, anyHex, (a, b, pivot) => {
      for (const move of [rotate, mirror, (each) => shift(each, a, pivot)]) {
        expect(gap(centerOf(move(a, pivot)), centerOf(move(b, pivot)))).toBeCloseTo(gap(centerOf(a), centerOf(b)));
      }
    }),
  );
});

test('a point picks the hex and the wedge that it lies in', () => {
  holds(
    fc.property(anyHex, fc.constantFrom(...DIRECTIONS), (each, wedge) => {
      const point = wedgeCenter(each, wedge);
      expect([hexUnder(point), wedgeUnder(point)]).toEqual([each, wedge]);
    }),
  );
});

test('halfway between two directions is the clockwise one, wherever on the sheet', () => {
  for (const from of hexesIn({ col: 0, row: 0, cols: 12, rows: 12 })) {
    for (const direction of DIRECTIONS) {
      const clockwise = (direction + 1) % 6;
      expect(directionToward(centerOf(from), centerOf(step(step(from, direction), clockwise)))).toBe(clockwise);
    }
  }
});

test('a grid numbers its hexes row by row', () => {
  const size = { col: 0, row: 0, cols: 3, rows: 2 };
  expect(names(hexesIn(size))).toBe('A1 B1 C1 A2 B2 C2');
  expect([indexIn(size, hex('B2')), hexName(hexOfIndex(size, 4))]).toEqual([4, 'B2']);
  expect([hex('D1'), hex('A3'), hexAt(-1, 1)].filter((each) => contains(size, each))).toEqual([]);
  expect(blockAround([hex('B5'), hex('D2')])).toEqual({ col: 1, row: 1, cols: 3, rows: 4 });
});

test('the block under a box holds the hex under its corner', () => {
  const place = fc.double({ min: 1, max: 20, noNaN: true });
  holds(
    fc.property(place, place, (x, y) =>
      contains(blockUnder({ x, y, width: 0, height: 0 }, { col: 0, row: 0, cols: 30, rows: 30 }), hexUnder({ x, y })),
    ),
  );
});
