import { expect, test } from 'vitest';
import { joined, withoutSlivers } from '../../../lib/core/geometry/clipping';
import { dashesOf } from '../../../lib/core/geometry/lines';
import { sizeOf } from '../../../lib/core/geometry/loops';

const pointsOf = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

test('a loop that doubles back along a level line is joined, where the library alone would never finish', () => {
  const loop = pointsOf([4, 1], [2, 0], [1, 0], [0, 0], [8, 0], [20, 10], [20, 12]);
  expect(sizeOf(joined([loop]))).toBeCloseTo(sizeOf([loop]));
});

test('a speck that rounding has turned around does not take a whole shape with it', () => {
  const square = pointsOf([0, 0], [10, 0], [10, 10], [0, 10]);
  const speck = pointsOf([0, 20], [1, 20.0002], [2, 20]);
  expect(sizeOf(withoutSlivers([square, speck], 0.05))).toBeCloseTo(100);
});

test.each([
  [0, ['0,0 3,0', '4,0 5,0 5,2', '5,3 5,5']],
  [1, ['0,0 2,0', '3,0 5,0 5,1', '5,2 5,5']],
  [-0.5, ['0.5,0 3.5,0', '4.5,0 5,0 5,2.5', '5,3.5 5,5']],
])('dashes that are entered at %d go around a corner', (offset, expected) => {
  const dashes = dashesOf(pointsOf([0, 0], [5, 0], [5, 5]), [3, 1], offset);
  expect(dashes.map((dash) => dash.map(({ x, y }) => `${x},${y}`).join(' '))).toEqual(expected);
});
