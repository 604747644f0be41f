import { createNoise2D } from 'simplex-noise';
import type { Random } from '../../../core/dice/random';
import type { Point } from '../../../core/geometry/plane';

/** Returns smooth swells from −1 to 1, each about `grain` hexes wide. */
export function noiseOf(grain: number, random: Random): (point: Point) => number {
  const noise = createNoise2D(() => random.between(0, 1));
  return ({ x, y }) => noise(x / grain / 1.6, y / grain / 1.6);
}
