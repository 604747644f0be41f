import { createNoise2D } from 'simplex-noise';
import type { Random } from '../../../core/dice/random';
import type { Point } from '../../../core/geometry/plane';

/** Returns smooth swells from −1 to 1, each about `grain` hexes wide. */
export function noiseOf(grain: number, random: Random): (point: Point) => number {
  const noise = createNoise2D(() => random.between(0, 1));
  return ({ x, y }) => noise(x / grain / 1.6, y / grain / 1.6);
}

const WOBBLE = { grain: 2.8, reach: 0.42 };

/** Returns a function that moves each point a little, and its neighbors with it. */
export function wobbling(random: Random): (point: Point) => Point {
  const [driftX, driftY] = [noiseOf(WOBBLE.grain, random), noiseOf(WOBBLE.grain, random)];
  return (point) => ({ x: point.x + WOBBLE.reach * driftX(point), y: point.y + WOBBLE.reach * driftY(point) });
}
