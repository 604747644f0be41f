/** Several ideas use these hazards. All stand in the ball's way: a player aims after rolling, so one at the side is just avoided. */

import type { HazardTerrain } from '../../coach/hazards';
import type { HoleBuilder } from './hole-builder';

/** Each set of hazards lies around a green, from hour to hour. The first of each closes the way in. */
const GUARDS: readonly (readonly (readonly [from: number, to: number])[])[] = [
  [
    [4.2, 7],
    [9.8, 11],
  ],
  [
    [5, 8],
    [1, 2.2],
  ],
  [
    [4.8, 7.2],
    [11.4, 12.6],
  ],
  [[3, 7]],
];

export function guard(hole: HoleBuilder, terrain: HazardTerrain = 'sand'): void {
  const [[from, to], ...others] = hole.random.pick(GUARDS);
  const more = hole.size(-0.5, 0.7);
  hole.aroundGreen(terrain, from - more, to + more, hole.size(0.85, 1.35));
  for (const other of others) hole.aroundGreen('sand', ...other, 0.9);
}

/** Adds bunkers beside a green, which leave the way in open. */
export function flank(hole: HoleBuilder): void {
  const [left, right] = [hole.random.between(7.6, 9), hole.random.between(2, 3.4)];
  hole.aroundGreen('sand', left, left + hole.size(0.3, 1.2), 0.95);
  hole.aroundGreen('sand', right, right + hole.size(0.5, 1.6), 0.95);
}

/** Adds a few trees in the line of the approach, which has to be bent around them or risked over them. */
export function sentinel(hole: HoleBuilder, shortBy: number): void {
  const at = hole.length - shortBy;
  hole.across('trees', [at, hole.size(1.6, -0.3), 0.95], [at - 0.6, 3.4, 1.35]);
}

/** Adds a hazard that every tee shot has to carry, even one that is halved. */
export function teeCarry(hole: HoleBuilder, terrain: HazardTerrain): void {
  const radius = hole.size(0.8, 1.5);
  hole.across(terrain, [4, -2.8, radius * 0.8], [4.6, 0, radius], [4.4, 3, radius]);
}

/** Adds sand where drives come down: a tongue that reaches into the fairway, or a slanting row of pots. */
export function crossBunkers(hole: HoleBuilder, along: number): void {
  const side = hole.random.pick([-1, 1]);
  if (hole.random.chance(0.4)) {
    const radius = hole.size(0.9, 1.4);
    hole.across(
      'sand',
      [along - 1.2, side * 3, radius],
      [along - 0.6, side * 1.8, radius],
      [along + 0.9, side * hole.size(1, -0.2), radius * 0.7],
    );
    return;
  }
  for (const pot of [-1, 0, 1])
    hole.across('sand', [along + 0.4 + 1.9 * pot, -side * 2.2 * pot, hole.about(hole.size(0.85, 1.05), 0.1)]);
}
