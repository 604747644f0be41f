/** These are the shapes that holes are made of. Each is laid out in a `HoleFrame`, so it fits a hole of any form. */

import type { Random } from '../../core/dice/random';
import { evenSteps } from '../../core/numbers';
import type { Band } from './bands';
import { type CupCircle, clockHand, type HoleFrame, type LineCircle } from './hole-frame';

/** Returns a radius for a place from −1 to 1 along a shape that is full in the middle, thin at the ends and nowhere even. */
export const swelling = (share: number, radius: number, random: Random): number =>
  radius * (1.12 - 0.4 * share ** 2) * random.between(0.88, 1.12);

/** Lays lobes around the cup, turned by `hour` and enlarged by `scale`. */
export const blob = (frame: HoleFrame, lobes: readonly CupCircle[], hour: number, scale = 1): Band =>
  frame.bandAroundCup(lobes.map(([turn, distance, radius]) => [(hour + turn) % 12, distance * scale, radius * scale]));

/** Hugs the green from one hour to another, with one circle for each radius. Each overlaps the green a little. */
export const arcAroundGreen = (
  frame: HoleFrame,
  from: number,
  to: number,
  radii: readonly number[],
  overlapOf: (radius: number) => number,
): Band =>
  frame.bandAroundCup(
    evenSteps(from, to, radii.length - 1).map((hour, at) => [
      hour,
      frame.greenReach(hour) + (radii[at] - overlapOf(radii[at])),
      radii[at],
    ]),
  );

/** A winding fairway follows the line, swells and narrows, and sways a little. */
export function windingFairway(from: number, to: number, radius: number, random: Random): LineCircle[] {
  const steps = Math.max(2, Math.round((to - from) / 3.5));
  const swellsFirst = random.int(0, 1);
  return evenSteps(from, to, steps).map((along, step) => {
    const swell = step === 0 || step === steps ? 0.72 : (step + swellsFirst) % 3 === 0 ? 0.75 : 1.18;
    const sway = step === steps ? 0 : random.between(-0.9, 0.9);
    return [along, sway, radius * swell * random.between(0.9, 1.1)];
  });
}

/** A side fairway swings out from the line to the circle at its middle, and comes back. */
export const sideFairway = ([along, aside, radius]: LineCircle, halfLength: number): LineCircle[] =>
  evenSteps(-1, 1, 6).map((share) => [
    along + share * halfLength,
    aside * (1 - 0.62 * share ** 4),
    radius * (1 - 0.25 * share ** 2),
  ]);

/** A crossing, such as a creek or a row of trees, winds across the line at a slant, from `left` to `right` of it. */
export function crossing(along: number, left: number, right: number, radius: number, random: Random): LineCircle[] {
  const [slant, phase] = [random.between(-0.45, 0.45), random.between(0, 11.46)];
  return evenSteps(-1, 1, 8).map((share) => {
    const aside = (left + right) / 2 + (share * (right - left)) / 2;
    return [along + aside * slant + 0.6 * clockHand(phase + 1.337 * aside).y, aside, swelling(share, radius, random)];
  });
}
