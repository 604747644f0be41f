/** These holes are about the way to the green. */

import { gap, minus, type Point, plus } from '../../../core/geometry/plane';
import { lowest } from '../../../core/numbers';
import type { LineCircle } from '../../shaping/hole-frame';
import { flank, guard, sentinel, teeCarry } from './defenses';
import { green } from './greens';
import { GENTLE, type HoleIdea } from './idea';

export const cape: HoleIdea = {
  title: 'a cape: bite off as much of the corner as you dare',
  suits: [4, 5],
  bends: [[0.52, 0.27]],
  variants: {
    water: { cost: 0.48, names: 'Cape Point Bay Headland' },
    sand: { cost: 0.42, names: 'Cape Point Spit Crescent' },
  },
  draw(hole) {
    const { length, width, trouble } = hole;
    const bay = hole.size(1.9, 2.9) * (trouble === 'water' ? 1 : 0.75);
    green(hole);
    hole.windingFairway(6, length - 1.5, width * 1.1);
    hole.alongside(
      trouble,
      [4.5, 2.2, 1.3],
      [length * 0.4, width + bay - 1, bay],
      [length * 0.65, width + bay - 1, bay],
      [length - 3, 3, 1.7],
    );
    hole.aroundGreen(trouble, trouble === 'water' ? -1.5 : 2, hole.size(6, 8), hole.size(1, 1.3));
    hole.aroundGreen('sand', 9.2, 9.8, 0.85);
    teeCarry(hole, trouble);
  },
};

export const dogleg: HoleIdea = {
  title: 'a dogleg: around the wood, or over it',
  suits: [4, 5],
  bends: [[0.55, 0.28]],
  variants: { trees: { cost: 0.5, names: 'Elbow Corner Dogleg Crook' } },
  draw(hole) {
    const { length, width } = hole;
    const wood = hole.size(1.7, 2.7);
    green(hole);
    hole.windingFairway(4, length - 1.5);
    hole.alongside(
      'trees',
      [length * 0.24, width + 0.6, 1.4],
      [length * 0.53, width + wood - 0.9, wood],
      [length * 0.74, width + 1, 1.4],
    );
    sentinel(hole, length * 0.45);
    hole.across('sand', [length * 0.5, -width - 0.3, 0.95], [length * 0.6, -width - 0.1, 1.1]);
    flank(hole);
  },
};

export const doubleDogleg: HoleIdea = {
  title: 'a double dogleg',
  suits: [5],
  bends: [
    [0.34, 0.14],
    [0.7, -0.14],
  ],
  variants: { trees: { cost: 0.7, names: 'Zigzag Serpent Slalom Switchback' } },
  draw(hole) {
    const { length, width } = hole;
    green(hole);
    hole.windingFairway(4, length - 1.5);
    for (const [share, side] of [
      [0.35, 1],
      [0.69, -1],
    ])
      hole.across(
        'trees',
        [length * share, side * (width + hole.size(0.4, -1.3)), 1.4],
        [length * share, side * (width + 2.6), 2],
      );
    flank(hole);
  },
};

export const desert: HoleIdea = {
  title: 'a great waste of sand to carry',
  suits: [5],
  bends: GENTLE,
  variants: { sand: { cost: 0.45, names: 'Sahara Desert Waste Sandpit' } },
  draw(hole) {
    const { length, width } = hole;
    const at = length - 11;
    const depth = hole.size(1.7, 2.5);
    green(hole);
    hole.windingFairway(3.8, length - 1.5, width * 1.1);
    hole.across(
      'sand',
      [at - 1.4, -3, depth * 0.75],
      [at, -0.8, depth],
      [at + 0.3, 1.4, depth],
      [at + 1.6, 3.2, depth * 0.7],
    );
    teeCarry(hole, 'sand');
    guard(hole);
  },
};

export const bottle: HoleIdea = {
  title: 'a bottleneck: stop short, or thread the neck',
  suits: [4, 5],
  bends: GENTLE,
  variants: {
    sand: { cost: 0.42, names: 'Bottle Narrows Needle Gate' },
    trees: { cost: 0.5, names: 'Bottle Narrows Needle Gate' },
    water: { cost: 0.42, names: 'Strait Narrows Isthmus Neck' },
  },
  draw(hole) {
    const { length, width, trouble } = hole;
    const neck = length - (trouble === 'trees' ? 6 : 8);
    const opening = hole.size(0.9, 0.2);
    const radius = trouble === 'sand' ? 1.25 : 1.7;
    green(hole);
    hole.fairway(
      [3.4, 0, width * 0.8],
      [Math.max(5, neck - 4), 0, width * 1.3],
      [neck, 0, opening + 0.8],
      [length - 2, 0, width * 0.9],
    );
    for (const side of [1, -1]) {
      const at = neck + side * 0.8;
      hole.across(
        trouble,
        [at - 1.8, side * (opening + radius + 1.2), 1],
        [at, side * (opening + radius - 0.1), radius],
      );
    }
    if (trouble === 'trees') flank(hole);
    else {
      guard(hole);
      teeCarry(hole, trouble);
    }
  },
};

export const steppingStones: HoleIdea = {
  title: 'islands of fairway to hop along',
  suits: [4, 5],
  bends: GENTLE,
  variants: {
    water: { cost: 0.48, names: 'Steps Hopscotch Skerries Stones' },
  },
  draw(hole) {
    const { length, trouble } = hole;
    const stones = Math.max(2, Math.round((length - 6) / 6.5));
    const pitch = (length - 4.5) / stones;
    const strait = hole.size(1.5, 2.4);
    const radius = Math.min(2.2, (pitch - strait) / 2 + 0.15);
    const half = Math.max(0, (pitch - strait) / 2 - radius);
    green(hole, { shape: 'oval', hour: 3, scale: 1.2 });
    for (let stone = 1; stone <= stones; stone++) {
      const [at, sway] = [length - stone * pitch, stone % 2 === 0 ? -0.7 : 0.7];
      hole.fairway(
        [at - half, sway - 0.9, hole.about(radius, 0.08)],
        [at + half, sway + 0.9, hole.about(radius, 0.08)],
      );
    }
    hole.alongside(
      trouble,
      [length - stones * pitch + 3, 0, 3.4],
      [length - (stones * pitch) / 2, 0, 4.2],
      [length - 1.5, 0, 3.7],
    );
  },
};

export const hogback: HoleIdea = {
  title: 'a hogback: a ridge that sheds the ball to both sides',
  suits: [4, 5],
  bends: GENTLE,
  variants: {
    sand: { cost: 0.42, names: 'Hogback Spine Ridge Saddle' },
    trees: { cost: 0.45, names: 'Hogback Spine Ridge Saddle' },
  },
  draw(hole) {
    const { length, width, trouble } = hole;
    const [from, to] = [Math.max(6, length - 16), length - 7];
    const crest = Array.from({ length: Math.ceil(length) * 2 }, (_, step) => hole.at(step / 2, 0));
    const crestNear = (point: Point): Point => lowest(crest, (each) => gap(each, point));
    const awayFromCrest = (point: Point): Point => plus(point, minus(point, crestNear(point)));
    green(hole);
    hole.windingFairway(4, length - 1.5);
    for (const side of [1, -1]) {
      const shoulder = (aside: number, radius: number): LineCircle[] =>
        [from, (from + to) / 2, to].map((along) => [along + side, side * aside, hole.about(radius)]);
      hole.slope(awayFromCrest, ...shoulder(1.3, 0.95));
      const catchers = shoulder(width + hole.size(0.9, 0.1), 1.15);
      if (trouble === 'trees') hole.across(trouble, ...catchers);
      else for (const pit of catchers) hole.across(trouble, pit);
    }
    if (trouble === 'sand') teeCarry(hole, trouble);
    guard(hole);
  },
};
