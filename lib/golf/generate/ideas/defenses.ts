/** Several ideas use these hazards. All stand in the ball's way: a player aims after rolling, so one at the side is just avoided. */

import type { HazardTerrain } from '../../course/terrain';
import type { HoleBuilder } from './hole-builder';

/** Rings a green with bunkers, and leaves the way in open on the left. */
export function guard(hole: HoleBuilder): void {
  const { random } = hole;
  const [gap, radius] = [hole.size(3.2, 2.2), hole.size(0.85, 1.1)];
  const back = random.between(11.4, 13);
  hole.aroundGreen('sand', back - 12 + gap, hole.size(4.6, 5.7), radius);
  hole.aroundGreen('sand', hole.size(9, 8.3), back, radius * 0.9);
}

/** From these sizes of its hazards on, a hole with two ways gets one more thing to fear, and then a worse one. */
const TOLLS = { mild: 0.35, stiff: 0.7 };

/** Adds a hazard that both ways of a hole have to cross. It costs strokes, and leaves the choice between them alone. */
export function toll(hole: HoleBuilder): void {
  const [size, { trouble, random }] = [hole.size(0, 1), hole];
  const [isBeforeGreen, slant] = [random.chance(0.3), random.between(-0.5, 0.5)];
  if (size < TOLLS.mild) return;
  if (size >= TOLLS.stiff || (trouble === 'trees' && !isBeforeGreen)) {
    const reach = hole.size(0, 3);
    hole.across('trees', [3.6 - slant, -reach, 0.9], [3.9, 0, 0.95], [3.6 + slant, reach, 0.9]);
  } else if (isBeforeGreen) {
    hole.aroundGreen(trouble === 'water' ? trouble : 'sand', 4, 8.2, 1);
  } else {
    hole.across(trouble, [4.2 - slant, -3.6, 1], [4.6, 0, hole.size(1.1, 1.7)], [4.2 + slant, 3.6, 1]);
  }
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
