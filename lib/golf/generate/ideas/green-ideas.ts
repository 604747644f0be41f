/** Holes that are about the shot into the green. */

import { crossBunkers, teeCarry } from './defenses';
import { green } from './greens';
import type { Sketch } from './hole-builder';
import { GENTLE, type Idea, STRAIGHT } from './idea';

const isShort = ({ par }: Sketch): boolean => par === 3;
const isPitch = ({ length }: Sketch): boolean => length < 10;

/** A green that takes one long shot has to be large. */
const scaleFor = (sketch: Sketch): number => (isShort(sketch) && !isPitch(sketch) ? 1.32 : 1.12);

function approach(sketch: Sketch, shortBy: number): void {
  if (!isPitch(sketch)) sketch.windingFairway(Math.min(4, sketch.length - shortBy - 2), sketch.length - shortBy);
}

export const island: Idea = {
  title: 'an island green',
  suits: ['pitch', 3, 4, 5],
  bends: GENTLE,
  builds: { water: { cost: 0.5, names: 'Island Isle Moat Holm' } },
  draw(sketch) {
    green(sketch, { shape: sketch.random.pick(['oval', 'pear']), hour: 6, scale: scaleFor(sketch) });
    approach(sketch, 5.5);
    sketch.rim('water', 0, 12, sketch.size(0.9, 1.35));
    if (!isShort(sketch)) crossBunkers(sketch, sketch.length - 9);
  },
};

export const redan: Idea = {
  title: 'a redan: a slanting green behind a long bunker, with a bank to feed the ball in',
  suits: [3],
  bends: STRAIGHT,
  builds: { sand: { cost: 0.3, names: 'Redan Rampart Bastion Fort' } },
  draw(sketch) {
    const { length } = sketch;
    green(sketch, { shape: 'strip', hour: 1.5, scale: 1.3 });
    sketch.fairway([length * 0.35, -1, 1.5], [length * 0.6, -2.2, 1.8], [length - 2.6, -2.8, 1.3]);
    sketch.rim('sand', 2.4, sketch.size(6.8, 7.8), sketch.size(1.15, 1.6));
    sketch.rim('sand', 10.4, 12.2, 0.9);
    sketch.across('sand', [length - 8.5, 1.2, sketch.size(0.8, 1.2)]);
    sketch.bank(8, 9.6, 0.9);
  },
};

export const postageStamp: Idea = {
  title: 'a short pitch to a tiny green among bunkers',
  suits: ['pitch'],
  bends: STRAIGHT,
  builds: { sand: { cost: 0.4, names: 'Stamp Thimble Button Penny' } },
  draw(sketch) {
    green(sketch, { shape: 'stamp', hour: 3, scale: 1.1 });
    const gap = sketch.size(1.3, 0.8);
    sketch.rim('sand', 3.6 + gap / 2, 8.4 - gap / 2, sketch.size(1.1, 1.5));
    sketch.rim('sand', 8.4 + gap, 12 - gap / 2, 1.05);
    sketch.rim('sand', gap, 3.6 - gap, 1.05);
  },
};

export const carry: Idea = {
  title: 'a carry to the green, with a way around',
  suits: ['pitch', 3],
  bends: STRAIGHT,
  room: 4.2,
  builds: {
    water: { cost: 0.4, names: 'Leap Pool Plunge Mirror' },
    sand: { cost: 0.3, names: 'Leap Pit Quarry Gulf' },
  },
  draw(sketch) {
    const { length, trouble } = sketch;
    const depth = isPitch(sketch) ? sketch.size(1.5, 2) : sketch.size(2, 2.8);
    green(sketch, { hour: 3, scale: scaleFor(sketch) - 0.1 });
    sketch.fairway([length * 0.4, -4, 1.1], [length - 4, -4.4, 1.25], [length - 1, -3.2, 1.1]);
    sketch.alongside(
      trouble,
      [length - 1.6 - depth, -1.6, depth],
      [length - 2 - depth, 1.6, depth * 1.1],
      [length - 0.5, 4, 1.4],
    );
    sketch.rim(trouble, 4, 7.4, 1.1);
    sketch.rim('sand', 10.5, 12.6, 0.9);
  },
};

export const dell: Idea = {
  title: 'a green that hides behind trees',
  suits: [3, 4],
  bends: GENTLE,
  builds: { trees: { cost: 0.55, names: 'Dell Hideaway Nook Bower' } },
  draw(sketch) {
    const { length } = sketch;
    green(sketch, { scale: scaleFor(sketch) });
    approach(sketch, 6);
    sketch.fairway([length - 6, -1.4, 1.3], [length - 4, -3.2, 1.25], [length - 1.5, -2.8, 1.1]);
    sketch.across(
      'trees',
      [length - 4, sketch.size(0.2, -1.8), 1.05],
      [length - 4.2, 1.6, 1.4],
      [length - 2.6, 4, 1.3],
    );
    sketch.rim('trees', 11, 14, 1.1);
  },
};

export const chute: Idea = {
  title: 'a shot to bend around a stand of trees',
  suits: [3],
  bends: [[0.5, 0.2]],
  builds: { trees: { cost: 0.5, names: 'Sentinel Curl Hook Guard' } },
  draw(sketch) {
    const { length } = sketch;
    green(sketch, { scale: scaleFor(sketch) });
    approach(sketch, 2);
    sketch.across(
      'trees',
      [length * 0.36, sketch.size(0.2, -1.2), 1.05],
      [length * 0.42, 3, 1.6],
      [length * 0.45, 5, 1.3],
    );
    sketch.rim('sand', 8, 9.6, 0.95);
    sketch.rim('sand', 1.5, 3, 0.95);
  },
};

export const punchbowl: Idea = {
  title: 'a punchbowl: over a ridge, into a hollow that gathers the ball',
  suits: [3, 4, 5],
  bends: GENTLE,
  builds: {
    sand: { cost: 0.3, names: 'Punchbowl Bowl Hollow Kettle' },
    trees: { cost: 0.5, names: 'Punchbowl Bowl Hollow Cradle' },
  },
  draw(sketch) {
    const { length, trouble } = sketch;
    green(sketch, { shape: 'oval', hour: 3, scale: scaleFor(sketch) });
    approach(sketch, 5);
    sketch.bank(8.6, 15.4, 0.75);
    const spread = trouble === 'trees' ? sketch.size(0.7, 1.5) : 2.4;
    sketch.rim(trouble, 6 - spread, 6 + spread, trouble === 'trees' ? 1 : sketch.size(1.1, 1.6));
    if (!isShort(sketch)) crossBunkers(sketch, length - 9.5);
  },
};

export const creek: Idea = {
  title: 'a creek before the green: lay up or go for it',
  suits: [4, 5],
  bends: GENTLE,
  builds: { water: { cost: 0.5, names: 'Creek Ford Crossing Brook' } },
  draw(sketch) {
    const { length, random } = sketch;
    const radius = sketch.size(1.1, 1.6);
    const slant = random.between(-1.2, 1.2);
    green(sketch, { hour: random.pick([3, 9]), scale: 1.2 });
    sketch.windingFairway(4, length - 3);
    const at = length - 1.9 - radius;
    sketch.across(
      'water',
      [at + slant + 1.6, -5, 0.8],
      [at + slant / 2 - 0.3, -2.5, radius],
      [at, 0, radius],
      [at - slant / 2 - 0.3, 2.5, radius],
      [at - slant + 1.6, 5, 0.8],
    );
    sketch.rim('sand', 10.4, 13.6, 0.9);
    crossBunkers(sketch, length - 9.5);
  },
};

export const road: Idea = {
  title: 'a road hole: over the corner, to a thin green between a pot bunker and a sandy road',
  suits: [4],
  bends: [[0.5, 0.17]],
  builds: { trees: { cost: 0.55, names: 'Road Lane Causeway Highway' } },
  draw(sketch) {
    const { length } = sketch;
    green(sketch, { shape: 'strip', hour: 2, scale: 1.2 });
    sketch.windingFairway(6, length - 1, sketch.width * 1.1);
    sketch.across('trees', [4, sketch.size(0.2, -1), 1], [5, 3.2, 1.3], [7.5, 3.8, 1.1]);
    sketch.rim('sand', 4, sketch.size(6, 7.2), 1.1);
    sketch.across('sand', [length + 0.2, -4.6, 0.7], [length + 2.5, -0.6, 0.75], [length + 4.2, 2.8, 0.7]);
  },
};

export const drivable: Idea = {
  title: 'a short par 4 that a long drive can reach',
  suits: [4],
  bends: [[0.6, 0.26]],
  length: 15,
  builds: {
    water: { cost: 0.55, names: 'Dare Gamble Lure Wager' },
    sand: { cost: 0.45, names: 'Dare Gamble Lure Wager' },
    trees: { cost: 0.6, names: 'Dare Gamble Shortcut Wager' },
  },
  draw(sketch) {
    const { length, width, trouble } = sketch;
    green(sketch, { shape: sketch.random.pick(['pear', 'stamp']), scale: 1.05 });
    sketch.fairway([4, -0.3, width * 0.7], [length * 0.55, -0.6, width * 1.15], [length - 4, -0.4, width * 0.7]);
    sketch.alongside(
      trouble,
      [4.5, 3, 1.3],
      [length * 0.55, width + 1.4, sketch.size(1.8, 2.6)],
      [length - 3, 2.6, 1.6],
    );
    sketch.rim(trouble === 'trees' ? 'sand' : trouble, trouble === 'water' ? -1 : 2, sketch.size(7, 8.4), 1.15);
    sketch.rim('sand', 9, 10, 0.9);
    if (trouble === 'water') teeCarry(sketch, trouble);
  },
};
