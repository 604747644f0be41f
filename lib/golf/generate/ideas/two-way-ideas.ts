/** These holes can be played in two ways. */

import { guard } from './defenses';
import { green } from './greens';
import { type HoleIdea, STRAIGHT } from './idea';

export const split: HoleIdea = {
  title: 'a split fairway: the narrow way opens up the green',
  suits: [4, 5],
  bends: STRAIGHT,
  room: 4.9,
  hasTwoWays: true,
  variants: {
    sand: { cost: 0.3, names: 'Fork Wishbone Twins Divide' },
    trees: { cost: 0.45, names: 'Fork Wishbone Twins Parting' },
    water: { cost: 0.35, names: 'Fork Wishbone Twins Channel' },
  },
  draw(hole) {
    const { length, trouble } = hole;
    const from = Math.max(4.5, length - 17);
    const middle = (from + length - 3) / 2;
    green(hole);
    if (from > 7) hole.fairway([5.5, 0, 1.5], [from, 0, 2]);
    hole.fairway([from - 1, -2, 1.3], [middle - 2, -3.7, 1.7], [middle + 2, -3.7, 1.7], [length - 4.5, -3, 1.3]);
    hole.fairway([from + 1, 2, 1], [middle, 3.7, 1.3], [length - 4, 3, 1.15], [length - 1.5, 1.5, 1.1]);
    const radius = hole.size(1.7, 2.3);
    hole.across(trouble, [from + 1, 0.4, radius * 0.6], [middle, 0.3, radius], [length - 5.5, -0.2, radius]);
    hole.aroundGreen(trouble === 'water' ? trouble : 'sand', hole.size(5.2, 4), 9, hole.size(1, 1.4));
    hole.aroundGreen('sand', 12, 13, 0.85);
  },
};

export const nose: HoleIdea = {
  title: 'a hazard just where a good drive would end: pass it left or right',
  suits: [4, 5],
  bends: [[0.55, 0.06]],
  room: 4.7,
  hasTwoWays: true,
  variants: {
    sand: { cost: 0.35, names: 'Nose Spectacles Eye Navel' },
    trees: { cost: 0.5, names: 'Clump Spinney Roundabout Copse' },
  },
  draw(hole) {
    const { length, width, trouble } = hole;
    const at = Math.min(10, length - 8);
    const radius = hole.size(1.5, 2.1);
    green(hole);
    hole.fairway([4.5, 0, 1.6], [at - 2, 0, 4.1], [at + 1, 0, 4.6], [length - 2.5, 0, width]);
    hole.across(trouble, [at - 1.4, hole.random.between(-0.5, 0.5), radius * 0.85], [at + 1, 0, radius]);
    guard(hole);
  },
};

export const shortcut: HoleIdea = {
  title: 'the long way around, or a small lawn across the corner',
  suits: [4, 5],
  bends: [[0.52, 0.16]],
  room: 5,
  hasTwoWays: true,
  variants: {
    water: { cost: 0.33, names: 'Channel Lagoon Ferry Shortcut' },
    trees: { cost: 0.45, names: 'Glade Bypass Clearing Shortcut' },
    sand: { cost: 0.3, names: 'Oasis Bypass Detour Shortcut' },
  },
  draw(hole) {
    const { length, width, trouble } = hole;
    const at = Math.min(11.5, length * 0.56);
    green(hole);
    hole.fairway([4, -1, 1.4], [at - 1.5, -3, width], [at + 3, -2.8, width * 0.9], [length - 2.5, -1, 1.4]);
    hole.fairway([at - 1.5, 3.8, 1.45], [at + 1.8, 3.7, 1.55]);
    const radius = hole.size(1.3, 1.9);
    hole.alongside(
      trouble,
      [4.6, 2.4, 1.2],
      [at - 3, 1, radius],
      [at + 1.5, 0.8, radius],
      [Math.min(at + 5.5, length - 3), 2.4, 1.3],
    );
    guard(hole, trouble === 'water' ? trouble : 'sand');
  },
};
