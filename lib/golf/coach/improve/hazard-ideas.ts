/** Ideas that put trouble where it bites. */

import type { Random } from '../../../core/dice/random';
import type { Terrain } from '../../course/terrain';
import type { Figure } from '../../edit/paint-shapes';
import { editOf, type Idea, placeByGreen, sideWord, spanned } from './idea';
import type { Site } from './site';

const GRASS: readonly Terrain[] = ['rough', 'fairway'];
/** Water leaves no specks of other hazards in it. */
const ALL_BUT_GREEN: readonly Terrain[] = [...GRASS, 'sand', 'trees'];

/** A hole of this length has a landing zone of its own. */
const TWO_SHOTS = 15;

/** Full in the middle, thinner toward its ends, and nowhere even. */
const swelling = (share: number, radius: number, random: Random): number =>
  radius * (1.12 - 0.4 * share ** 2) * random.between(0.88, 1.12);

/** A band that hugs the green over some degrees. */
function hugging(site: Site, random: Random, middle: number, span: number, radius: number): Figure | null {
  return site.band(
    spanned(Math.max(3, Math.round(span / 28))).map((share) => {
      const degrees = middle + (share * span) / 2;
      const width = swelling(share, radius, random);
      return { ...site.fromCup(site.greenReach(degrees) + width * 0.85, degrees), radius: width };
    }),
  );
}

export const pondByTheGreen: Idea = (site, random) => {
  const middle = random.between(0, 360);
  return editOf(
    site.paint(
      hugging(site, random, middle, random.between(100, 250), random.between(1.3, 1.9)),
      'water',
      ALL_BUT_GREEN,
    ),
    `a pond ${placeByGreen(middle)} the green`,
    'The wind can now blow a good approach into the water.',
  );
};

export const bunkerByTheGreen: Idea = (site, random) => {
  const middle = random.between(0, 360);
  return editOf(
    site.paint(hugging(site, random, middle, random.between(45, 90), 1), 'sand', GRASS),
    `a bunker ${placeByGreen(middle)} the green`,
    'Sand catches a ball that misses on that side, and the wind cannot move it on.',
  );
};

/** How far from the tee a first or second shot usually ends. */
export const landingDistance = ({ length }: Site, random: Random): number =>
  (length > 2 * TWO_SHOTS - 2 && random.chance(0.4) ? 18.5 : 10) + random.between(-1.5, 1.5);

export const hazardAtTheLanding: Idea = (site, random) => {
  if (site.length < TWO_SHOTS) return null;
  const isPond = random.chance(0.7);
  const [along, aside, slant] = [landingDistance(site, random), random.between(-3, 3), random.between(-1.5, 1.5)];
  const knots = spanned(3).map((share) => ({
    ...site.at(along + share * (isPond ? 2.4 : 1.4), aside + share * slant),
    radius: swelling(share, isPond ? 1.9 : 1.1, random),
  }));
  return editOf(
    site.paint(site.band(knots), isPond ? 'water' : 'sand', isPond ? ALL_BUT_GREEN : GRASS),
    `a ${isPond ? 'pond' : 'bunker'} ${Math.abs(aside) < 1.2 ? 'in the middle' : `on the ${sideWord(aside)}`} of the fairway`,
    'It takes away the easiest landing.',
  );
};

/** A winding band across the line of play, from `left` to `right` of it. */
function across(
  site: Site,
  random: Random,
  along: number,
  [left, right]: readonly [number, number],
  radius: number,
): Figure | null {
  const [slant, wave] = [random.between(-0.45, 0.45), random.between(0, 6)];
  return site.band(
    spanned(9).map((share) => {
      const aside = (left + right) / 2 + (share * (right - left)) / 2;
      return {
        ...site.at(along + aside * slant + 0.6 * Math.sin(wave + aside * 0.7), aside),
        radius: swelling(share, radius, random),
      };
    }),
  );
}

export const creek: Idea = (site, random) => {
  const along = site.length - site.greenReach(180) - random.between(1.5, 5);
  if (along < 4) return null;
  return editOf(
    site.paint(
      across(site, random, along, [-random.between(4, 7), random.between(4, 7)], random.between(1, 1.5)),
      'water',
      ALL_BUT_GREEN,
    ),
    'a creek before the green',
    'A short roll or a failed check has to lay up, or flirt with the bank.',
  );
};

export const treesAcross: Idea = (site, random) => {
  const along = site.length - site.greenReach(180) - random.between(1.5, Math.min(7, site.length / 3));
  if (along < 3.5) return null;
  const [side, far, near] = [random.pick([-1, 1]), random.between(4, 7), random.between(1, 4)];
  return editOf(
    site.paint(
      across(site, random, along, side < 0 ? [-far, near] : [-near, far], random.between(1.1, 1.6)),
      'trees',
      GRASS,
    ),
    `trees across the short way, from the ${sideWord(side)}`,
    'A player has to risk a tree check, or go around.',
  );
};
