import { describe, expect, test, vi } from 'vitest';
import { seededRandom } from '../../../lib/core/dice/random';
import { gap } from '../../../lib/core/geometry/plane';
import { bandThrough, distanceTo, distanceToAny, FAR, rounded, subtract, union } from '../../../lib/golf/shaping/bands';
import { clockHand, HoleFrame } from '../../../lib/golf/shaping/hole-frame';
import { arcAroundGreen, blob, crossing, sideFairway, windingFairway } from '../../../lib/golf/shaping/shapes';

class RoundGreen extends HoleFrame {
  greenReach = () => 2;
}

const point = (x, y) => ({ x, y });
const near = (x, y) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });

/** The hole goes up the page for 10 hexes, and then 10 to the right. */
const DOGLEG = [point(0, 0), point(0, -10), point(10, -10)];
const frame = new RoundGreen(DOGLEG);

describe('a frame', () => {
  test('counts along its line and to the right of it, around a bend', () => {
    expect([frame.length, frame.at(5, 2), frame.at(15, 2)]).toEqual([20, near(2, -5), near(5, -8)]);
  });

  test('goes straight on behind the tee and beyond the cup', () => {
    expect([frame.at(-4, 1), frame.at(23, 1)]).toEqual([near(1, 4), near(13, -9)]);
  });

  test('has the ball come from 6 o’clock, and 3 o’clock on the right', () => {
    expect([6, 12, 3].map((hour) => frame.fromCup(hour, 2))).toEqual([near(8, -10), near(12, -10), near(10, -8)]);
  });

  test('can be mirrored', () => {
    const mirrored = new RoundGreen(DOGLEG, -1);
    expect([mirrored.at(5, 2), mirrored.fromCup(3, 2)]).toEqual([near(-2, -5), near(10, -12)]);
  });

  test('has a clock that keeps close to the true angle at any hour', () => {
    for (let hour = -40; hour < 40; hour += 0.37)
      expect(gap(clockHand(hour), point(Math.cos((hour * Math.PI) / 6), Math.sin((hour * Math.PI) / 6)))).toBeLessThan(
        0.003,
      );
  });
});

describe('a band', () => {
  const cone = [
    { x: 0, y: 0, radius: 1 },
    { x: 10, y: 0, radius: 3 },
  ];

  test('has round ends, and a width that changes from circle to circle', () => {
    expect([point(-2, 0), point(5, 0), point(5, 2), point(14, 0)].map(distanceTo(cone))).toEqual([1, -2, 0, 1]);
  });

  test('of one circle is a disc', () => {
    expect(distanceTo(bandThrough([point(1, 1)], 2))(point(4, 5))).toBe(3);
  });

  test('is measured among others only as far as it matters', () => {
    const gapTo = distanceToAny([cone, bandThrough([point(0, 20)], 1)]);
    expect([point(0, 18), point(-2, 0), point(50, 50)].map(gapTo)).toEqual([1, 1, FAR]);
  });

  test('keeps its ends when its corners are rounded', () => {
    const smooth = rounded(bandThrough(DOGLEG, 0));
    expect([smooth[0], smooth.at(-1)]).toMatchObject([DOGLEG[0], DOGLEG[2]]);
    expect(distanceTo(smooth)(DOGLEG[1])).toBeGreaterThan(1);
  });

  test('merges with another and is cut by it, with round corners only where the two meet', () => {
    expect([union(0.1, 5, 1), subtract(-1, 5, 1), subtract(-3, -1, 1)]).toEqual([0.1, -1, 1]);
    expect(union(0.1, 0.1, 1)).toBeLessThan(0);
    expect(subtract(-0.1, 0.1, 1)).toBeGreaterThan(0);
  });
});

describe('the shapes', () => {
  const random = () => seededRandom('shapes');

  test('a blob turns and grows about the cup', () => {
    expect(blob(frame, [[3, 1, 1]], 3, 2)).toEqual([{ ...near(8, -10), radius: 2 }]);
  });

  test('an arc overlaps the edge of the green from one hour to the other', () => {
    expect(arcAroundGreen(frame, 3, 9, [1, 2, 1], () => 0.5)).toMatchObject([
      near(10, -7.5),
      near(6.5, -10),
      near(10, -12.5),
    ]);
  });

  test('a winding fairway spans its stretch, and ends on the line', () => {
    const circles = windingFairway(4, 18, 2, random());
    expect([circles[0][0], ...circles.at(-1).slice(0, 2)]).toEqual([4, 18, 0]);
  });

  test('a side fairway is widest and farthest out in its middle', () => {
    const circles = sideFairway([10, 5, 2], 3);
    expect([circles[0], circles[3]]).toEqual([
      [7, 1.9, 1.5],
      [10, 5, 2],
    ]);
  });

  test('a crossing reaches from one side of the line to the other', () => {
    const asides = crossing(10, -4, 6, 1, random()).map(([, aside]) => aside);
    expect([asides[0], asides.at(-1)]).toEqual([-4, 6]);
  });

  test('use no sine, whose last digits differ between machines', ({ onTestFinished }) => {
    const spies = ['sin', 'cos', 'atan2'].map((name) => vi.spyOn(Math, name));
    onTestFinished(() => void vi.restoreAllMocks());
    frame.bandAlong([...crossing(10, -4, 6, 1, random()), ...windingFairway(4, 18, 2, random())]);
    arcAroundGreen(frame, 1, 5, [1, 1, 1], () => 0);
    for (const spy of spies) expect(spy).not.toHaveBeenCalled();
  });
});
