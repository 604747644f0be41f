/** These tweaks put hazards where they cost strokes. */

import type { Random } from '../../../core/dice/random';
import { evenSteps } from '../../../core/numbers';
import type { Terrain } from '../../course/terrain';
import type { Band } from '../../shaping/bands';
import { arcAroundGreen, crossing, swelling } from '../../shaping/shapes';
import type { EditableHole } from './editable-hole';
import { editOf, placeByGreen, sideWord, type Tweak } from './tweak';

const GRASS: readonly Terrain[] = ['rough', 'fairway'];
/** Water leaves no specks of other hazards in it. */
export const ALL_BUT_GREEN: readonly Terrain[] = [...GRASS, 'sand', 'trees'];

/** A hole of this length has a landing zone of its own. */
const TWO_SHOTS = 15;

/** An arc of a hazard has a circle for about this many hours. */
const ARC_STEP = 14 / 15;

function hugging(hole: EditableHole, random: Random, middle: number, hours: number, radius: number): Band {
  const radii = evenSteps(-1, 1, Math.max(2, Math.round(hours / ARC_STEP) - 1)).map((share) =>
    swelling(share, radius, random),
  );
  return arcAroundGreen(hole, middle - hours / 2, middle + hours / 2, radii, (each) => 0.15 * each);
}

export const pondByTheGreen: Tweak = (hole, random) => {
  const middle = random.between(0, 12);
  const band = hugging(hole, random, middle, random.between(10 / 3, 25 / 3), random.between(1.3, 1.9));
  return editOf(
    hole.paint(band, 'water', ALL_BUT_GREEN),
    `a pond ${placeByGreen(middle)} the green`,
    'The wind can now blow a good approach into the water.',
  );
};

export const bunkerByTheGreen: Tweak = (hole, random) => {
  const middle = random.between(0, 12);
  return editOf(
    hole.paint(hugging(hole, random, middle, random.between(1.5, 3), 1), 'sand', GRASS),
    `a bunker ${placeByGreen(middle)} the green`,
    'Sand catches a ball that misses on that side, and the wind cannot move it on.',
  );
};

export const bunkersAroundTheGreen: Tweak = (hole, random) => {
  const middle = random.between(3, 9);
  return editOf(
    hole.paint(hugging(hole, random, middle, random.between(4, 6.5), random.between(1, 1.3)), 'sand', GRASS),
    `a long bunker ${placeByGreen(middle)} the green`,
    'An approach that misses on that side leaves a hard shot.',
  );
};

export const carryFromTheTee: Tweak = (hole, random) => {
  if (hole.length < TWO_SHOTS) return null;
  const terrain = random.pick(['water', 'sand'] as const);
  const circles = crossing(random.between(4.4, 5.2), -random.between(3, 4.5), random.between(3, 4.5), 1.3, random);
  return editOf(
    hole.paint(hole.straightened().bandAlong(circles), terrain, GRASS),
    `${terrain === 'water' ? 'a creek' : 'a waste of sand'} in front of the tee`,
    'A drive that is halved may not carry it.',
  );
};

/** Returns how far from the tee a first or second shot usually ends. */
export const landingDistance = ({ length }: EditableHole, random: Random): number =>
  (length > 2 * TWO_SHOTS - 2 && random.chance(0.4) ? 18.5 : 10) + random.between(-1.5, 1.5);

export const hazardAtTheLanding: Tweak = (hole, random) => {
  if (hole.length < TWO_SHOTS) return null;
  const isPond = random.chance(0.7);
  const [along, aside, slant] = [landingDistance(hole, random), random.between(-3, 3), random.between(-1.5, 1.5)];
  const band = hole.bandAlong(
    evenSteps(-1, 1, 2).map((share) => [
      along + share * (isPond ? 2.4 : 1.4),
      aside + share * slant,
      swelling(share, isPond ? 1.9 : 1.1, random),
    ]),
  );
  return editOf(
    hole.paint(band, isPond ? 'water' : 'sand', isPond ? ALL_BUT_GREEN : GRASS),
    `a ${isPond ? 'pond' : 'bunker'} ${Math.abs(aside) < 1.2 ? 'in the middle' : `on the ${sideWord(aside)}`} of the fairway`,
    'It takes away the easiest landing.',
  );
};

export const creekBeforeGreen: Tweak = (hole, random) => {
  const along = hole.length - hole.greenReach(6) - random.between(1.5, 5);
  if (along < 4) return null;
  const circles = crossing(along, -random.between(4, 7), random.between(4, 7), random.between(1, 1.5), random);
  return editOf(
    hole.paint(hole.bandAlong(circles), 'water', ALL_BUT_GREEN),
    'a creek before the green',
    'A short roll or a failed check has to lay up, or flirt with the bank.',
  );
};

export const treesAcross: Tweak = (hole, random) => {
  const along = hole.length - hole.greenReach(6) - random.between(1.5, Math.min(7, hole.length / 3));
  if (along < 3.5) return null;
  const [side, far, near] = [random.pick([-1, 1]), random.between(4, 7), random.between(1, 4)];
  const [left, right] = side < 0 ? [-far, near] : [-near, far];
  return editOf(
    hole.paint(hole.bandAlong(crossing(along, left, right, random.between(1.1, 1.6), random)), 'trees', GRASS),
    `trees across the short way, from the ${sideWord(side)}`,
    'A player has to risk a tree check, or go around.',
  );
};
