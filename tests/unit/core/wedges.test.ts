import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cornersOf, inPolygon, times } from '../../../lib/core/geometry/plane';
import { inWholeHexes } from '../../../lib/core/hex/positions';
import { centerOfWedge, edgesAround, wedgesOfBlock, wedgesWithin } from '../../../lib/core/hex/wedges';
import { holds } from '../support';

const BLOCK = { col: 1, row: 2, cols: 5, rows: 4 };
const WEDGES = wedgesOfBlock(BLOCK);

test('the outlines of any wedges enclose just those wedges', () => {
  holds(
    fc.property(fc.subarray(WEDGES), (some) => {
      expect(wedgesWithin(edgesAround(new Set(some)), BLOCK)).toEqual(new Set(some));
    }),
  );
});

test('a loop encloses the wedges whose centers it holds, and none if it runs the other way', () => {
  const loop = cornersOf({ x: -3, y: 2.9, width: 6.1, height: 2.2 });
  const inside = WEDGES.filter((wedge) => inPolygon(loop, centerOfWedge(wedge)));
  expect(inside.length).toBeGreaterThan(20);
  expect(wedgesWithin([loop], BLOCK)).toEqual(new Set(inside));
  expect(wedgesWithin([loop.toReversed()], BLOCK).size).toBe(0);
});

test.each([
  { x: 1, y: 0 },
  { x: 2.6, y: 0 },
  { x: -0.9, y: 3 },
])('a shift by %o and the way back cancel in whole hexes', (by) => {
  const [there, back] = [inWholeHexes(by), inWholeHexes(times(by, -1))];
  expect(there.x).not.toBe(0);
  expect(there.x + back.x).toBeCloseTo(0);
  expect(there.y + back.y).toBeCloseTo(0);
});
