/** A throw lands with normal noise around its aim, and its angle and face are uniform. */
import type { Random } from '../../core/dice/random';
import type { Point } from '../../core/geometry/plane';
import { toHundredths } from '../../core/numbers';
import type { Throw } from './game';

export const USUAL_SCATTER_MM = 30;
export const MOST_SCATTER_MM = 500;

export const SKILLS = [
  { name: 'Expert', scatterMm: 15 },
  { name: 'Practiced', scatterMm: USUAL_SCATTER_MM },
  { name: 'Casual', scatterMm: 45 },
  { name: 'Beginner', scatterMm: 60 },
] as const;

/** Hundredths are finer than any table, and keep a saved game short and exact. */
export function throwAt(aim: Point, scatterMm: number, random: Random): Throw {
  const landing = {
    x: toHundredths(aim.x + scatterMm * random.normal()),
    y: toHundredths(aim.y + scatterMm * random.normal()),
    turnDeg: toHundredths(random.between(0, 90)),
  };
  return { face: random.int(1, 6), landing };
}
