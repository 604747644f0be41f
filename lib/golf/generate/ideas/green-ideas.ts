/** These holes are about the shot into the green. */

import { crossBunkers, teeCarry } from './defenses';
import { green } from './greens';
import type { HoleBuilder } from './hole-builder';
import { GENTLE, type HoleIdea, STRAIGHT } from './idea';

const isShort = ({ par }: HoleBuilder): boolean => par === 3;
const isPitch = ({ length }: HoleBuilder): boolean => length < 10;

/** A green that takes one long shot has to be large. */
const scaleFor = (hole: HoleBuilder): number => (isShort(hole) && !isPitch(hole) ? 1.32 : 1.02);

function approach(hole: HoleBuilder, shortBy: number): void {
  if (!isPitch(hole)) hole.windingFairway(Math.min(4, hole.length - shortBy - 2), hole.length - shortBy);
}

export const island: HoleIdea = {
  title: 'an island green',
  suits: ['pitch', 3, 4, 5],
  bends: GENTLE,
  variants: { water: { cost: 0.5, names: 'Island Isle Moat Holm' } },
  draw(hole) {
    green(hole, { shape: hole.random.pick(['oval', 'pear']), hour: 6, scale: scaleFor(hole) });
    approach(hole, 5.5);
    hole.aroundGreen('water', 0, 12, isPitch(hole) ? hole.size(1.2, 1.8) : hole.size(0.9, 1.35));
    if (!isShort(hole)) crossBunkers(hole, hole.length - 9);
  },
};

export const redan: HoleIdea = {
  title: 'a redan: a slanting green behind a long bunker, with a bank to feed the ball in',
  suits: [3],
  bends: STRAIGHT,
  variants: { sand: { cost: 0.3, names: 'Redan Rampart Bastion Fort' } },
  draw(hole) {
    const { length } = hole;
    green(hole, { shape: 'strip', hour: 1.5, scale: 1.3 });
    hole.fairway([length * 0.35, -1, 1.5], [length * 0.6, -2.2, 1.8], [length - 2.6, -2.8, 1.3]);
    hole.aroundGreen('sand', 2.4, hole.size(6.8, 7.8), hole.size(1.15, 1.6));
    hole.aroundGreen('sand', 10.4, 12.2, 0.9);
    hole.across('sand', [length - 8.5, 1.2, hole.size(0.8, 1.2)]);
    hole.bank(8, 9.6, 0.9);
  },
};

export const postageStamp: HoleIdea = {
  title: 'a short pitch to a tiny green among bunkers',
  suits: ['pitch'],
  bends: STRAIGHT,
  variants: { sand: { cost: 0.4, names: 'Stamp Thimble Button Penny' } },
  draw(hole) {
    green(hole, { shape: 'stamp', hour: 3, scale: 1.1 });
    const gap = hole.size(1.3, 0.8);
    hole.aroundGreen('sand', 3.6 + gap / 2, 8.4 - gap / 2, hole.size(1.1, 1.5));
    hole.aroundGreen('sand', 8.4 + gap, 12 - gap / 2, 1.05);
    hole.aroundGreen('sand', gap, 3.6 - gap, 1.05);
  },
};

export const carry: HoleIdea = {
  title: 'a carry to the green, with a way around',
  suits: ['pitch'],
  bends: STRAIGHT,
  variants: {
    water: { cost: 0.4, names: 'Leap Pool Plunge Mirror' },
    sand: { cost: 0.38, names: 'Leap Pit Quarry Gulf' },
  },
  draw(hole) {
    const { length, trouble } = hole;
    const depth = hole.size(1.5, 2);
    green(hole, { hour: 3, scale: 0.92 });
    hole.fairway([length * 0.4, -4, 1.1], [length - 4, -4.4, 1.25], [length - 1, -3.2, 1.1]);
    hole.alongside(
      trouble,
      [length - 1.6 - depth, -1.6, depth],
      [length - 2 - depth, 1.6, depth * 1.1],
      [length - 0.5, 4, 1.4],
    );
    hole.aroundGreen(trouble, 4, 7.4, 1.1);
    hole.aroundGreen('sand', 10.3, hole.size(12, 15), hole.size(0.9, 1.2));
  },
};

export const dell: HoleIdea = {
  title: 'a green that hides behind trees',
  suits: [3, 4],
  bends: GENTLE,
  variants: { trees: { cost: 0.5, names: 'Dell Hideaway Nook Bower' } },
  draw(hole) {
    const { length } = hole;
    green(hole, { scale: scaleFor(hole) });
    approach(hole, 6);
    hole.fairway([length - 6, -1.4, 1.3], [length - 4, -3.2, 1.25], [length - 1.5, -2.8, 1.1]);
    hole.across('trees', [length - 4, hole.size(0.2, -1.8), 1.05], [length - 4.2, 1.6, 1.4], [length - 2.6, 4, 1.3]);
    hole.aroundGreen('trees', 11, 14, 1.1);
  },
};

export const chute: HoleIdea = {
  title: 'a shot to bend around a stand of trees',
  suits: [3],
  bends: [[0.5, 0.2]],
  variants: { trees: { cost: 0.5, names: 'Sentinel Curl Hook Guard' } },
  draw(hole) {
    const { length } = hole;
    green(hole, { scale: scaleFor(hole) });
    approach(hole, 2);
    hole.across('trees', [length * 0.36, hole.size(0.2, -1.2), 1.05], [length * 0.42, 3, 1.6], [length * 0.45, 5, 1.3]);
    hole.aroundGreen('sand', 8, 9.6, 0.95);
    hole.aroundGreen('sand', 1.5, 3, 0.95);
  },
};

export const punchbowl: HoleIdea = {
  title: 'a punchbowl: over a ridge, into a hollow that gathers the ball',
  suits: [3, 4, 5],
  bends: GENTLE,
  variants: {
    sand: { cost: 0.3, names: 'Punchbowl Bowl Hollow Kettle' },
    trees: { cost: 0.5, names: 'Punchbowl Bowl Hollow Cradle' },
  },
  draw(hole) {
    const { length, trouble } = hole;
    green(hole, { shape: 'oval', hour: 3, scale: scaleFor(hole) });
    approach(hole, 5);
    hole.bank(8.6, 15.4, 0.75);
    const spread = trouble === 'trees' ? hole.size(0.7, 1.5) : 2.4;
    hole.aroundGreen(trouble, 6 - spread, 6 + spread, trouble === 'trees' ? 1 : hole.size(1.1, 1.6));
    if (!isShort(hole)) crossBunkers(hole, length - 9.5);
  },
};

export const creek: HoleIdea = {
  title: 'a creek before the green: lay up or go for it',
  suits: [4, 5],
  bends: GENTLE,
  variants: { water: { cost: 0.45, names: 'Creek Ford Crossing Brook' } },
  draw(hole) {
    const { length, random } = hole;
    const radius = hole.size(1.1, 1.6);
    const slant = random.between(-1.2, 1.2);
    green(hole, { hour: random.pick([3, 9]), scale: 1.2 });
    hole.windingFairway(4, length - 3);
    const at = length - 1.9 - radius;
    hole.across(
      'water',
      [at + slant + 1.6, -5, 0.8],
      [at + slant / 2 - 0.3, -2.5, radius],
      [at, 0, radius],
      [at - slant / 2 - 0.3, 2.5, radius],
      [at - slant + 1.6, 5, 0.8],
    );
    hole.aroundGreen('sand', 10.4, 13.6, 0.9);
    crossBunkers(hole, length - 9.5);
  },
};

export const road: HoleIdea = {
  title: 'a road hole: over the corner, to a thin green between a pot bunker and a sandy road',
  suits: [4],
  bends: [[0.5, 0.17]],
  variants: { trees: { cost: 0.55, names: 'Road Lane Causeway Highway' } },
  draw(hole) {
    const { length } = hole;
    green(hole, { shape: 'strip', hour: 2, scale: 1.2 });
    hole.windingFairway(6, length - 1, hole.width * 1.1);
    hole.across('trees', [4, hole.size(0.2, -1), 1], [5, 3.2, 1.3], [7.5, 3.8, 1.1]);
    hole.aroundGreen('sand', 4, hole.size(6, 7.2), 1.1);
    hole.across('sand', [length + 0.2, -4.6, 0.7], [length + 2.5, -0.6, 0.75], [length + 4.2, 2.8, 0.7]);
  },
};

export const drivable: HoleIdea = {
  title: 'a short par 4 that a long drive can reach',
  suits: [4],
  bends: [[0.6, 0.26]],
  length: 15,
  variants: {
    water: { cost: 0.48, names: 'Dare Gamble Lure Wager' },
    sand: { cost: 0.45, names: 'Dare Gamble Lure Wager' },
    trees: { cost: 0.6, names: 'Dare Gamble Shortcut Wager' },
  },
  draw(hole) {
    const { length, width, trouble } = hole;
    green(hole, { shape: hole.random.pick(['pear', 'stamp']), scale: 1.05 });
    hole.fairway([4, -0.3, width * 0.7], [length * 0.55, -0.6, width * 1.15], [length - 4, -0.4, width * 0.7]);
    hole.alongside(trouble, [4.5, 3, 1.3], [length * 0.55, width + 1.4, hole.size(1.8, 2.6)], [length - 3, 2.6, 1.6]);
    hole.aroundGreen(trouble === 'trees' ? 'sand' : trouble, trouble === 'water' ? -1 : 2, hole.size(7, 8.4), 1.15);
    hole.aroundGreen('sand', 9, 10, 0.9);
    if (trouble === 'water') teeCarry(hole, trouble);
  },
};
