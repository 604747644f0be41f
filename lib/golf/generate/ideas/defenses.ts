/** Hazards that several ideas use. All stand in the ball's way: a player aims after rolling, so one at the side is just avoided. */

import type { HazardTerrain } from '../../coach/hazards';
import type { Sketch } from './hole-builder';

/** Hazards around a green, from hour to hour. The first of each closes the way in. */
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

export function guard(sketch: Sketch, terrain: HazardTerrain = 'sand'): void {
  const [[from, to], ...others] = sketch.random.pick(GUARDS);
  const more = sketch.size(-0.5, 0.7);
  sketch.rim(terrain, from - more, to + more, sketch.size(0.85, 1.35));
  for (const other of others) sketch.rim('sand', ...other, 0.9);
}

/** Bunkers beside a green, which leave the way in open. */
export function flank(sketch: Sketch): void {
  const [left, right] = [sketch.random.between(7.6, 9), sketch.random.between(2, 3.4)];
  sketch.rim('sand', left, left + sketch.size(0.3, 1.2), 0.95);
  sketch.rim('sand', right, right + sketch.size(0.5, 1.6), 0.95);
}

/** A few trees in the line of the approach, which has to be bent around them or risked over them. */
export function sentinel(sketch: Sketch, shortBy: number, side: number): void {
  const at = sketch.length - shortBy;
  sketch.across('trees', [at, side * sketch.size(1.6, -0.3), 0.95], [at - 0.6, side * 3.4, 1.35]);
}

/** A hazard that every tee shot has to carry, even one that is halved. */
export function teeCarry(sketch: Sketch, terrain: HazardTerrain): void {
  const radius = sketch.size(0.8, 1.5);
  sketch.across(terrain, [4, -2.8, radius * 0.8], [4.6, 0, radius], [4.4, 3, radius]);
}

/** Sand where drives come down: a tongue that reaches into the fairway, or a slanting row of pots. */
export function crossBunkers(sketch: Sketch, along: number, side = sketch.random.pick([-1, 1])): void {
  if (sketch.random.chance(0.4)) {
    const radius = sketch.size(0.9, 1.4);
    sketch.across(
      'sand',
      [along - 1.2, side * 3, radius],
      [along - 0.6, side * 1.8, radius],
      [along + 0.9, side * sketch.size(1, -0.2), radius * 0.7],
    );
    return;
  }
  for (const pot of [-1, 0, 1])
    sketch.across('sand', [along + 0.4 + 1.9 * pot, -side * 2.2 * pot, sketch.about(sketch.size(0.85, 1.05), 0.1)]);
}
