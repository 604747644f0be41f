/** Ideas that shape the grass: other ways to go, slopes, and more room. */

import { disc, patchesOf } from '../../../core/hex/figures';
import type { Direction } from '../../../core/hex/hex';
import { distance, type Hex } from '../../../core/hex/hex';
import { centerOf, directionToward, hexUnder } from '../../../core/hex/positions';
import { evenSteps } from '../../../core/numbers';
import type { Sheet } from '../../course/course';
import { hasShortGrass } from '../../course/course';
import { isOpenGround } from '../../course/terrain';
import { updateTiles } from '../../edit/paint';
import type { CupCircle } from '../../shaping/hole-frame';
import { blob, sideFairway } from '../../shaping/shapes';
import { cleared, HAZARD_NAMES, HAZARDS } from '../hazards';
import { landingDistance } from './hazard-tweaks';
import { editOf, type Idea, placeByGreen, sideWord } from './tweak';

const SHORTEST_SPLIT = 14;

export const splitFairway: Idea = (site, random) => {
  if (site.length < SHORTEST_SPLIT) return null;
  const along = Math.min(landingDistance(site, random), site.length - site.greenReach(6) - 3.5);
  const [terrain, side] = [random.pick(['water', 'trees'] as const), random.pick([-1, 1])];
  const [middle, width, half] = [random.between(-1.5, 1.5), random.between(1.3, 2.3), random.between(2.2, 4)];
  const withFairway = (aside: number, radius: number, sheet: Sheet): Sheet | null =>
    site.paint(site.bandAlong(sideFairway([along, middle + aside, radius], half + 3)), 'fairway', ['rough'], sheet);
  const wide = withFairway(side * (width + 2), 2.1, site.sheet);
  const both = withFairway(-side * (width + 1.5), 1.5, wide ?? site.sheet);
  const divider = site.bandAlong(
    evenSteps(-1, 1, 3).map((share) => [
      along + share * half,
      middle + random.between(-0.4, 0.4),
      width * (1.15 - 0.35 * share ** 2),
    ]),
  );
  const split = site.paint(divider, terrain, ['rough', 'fairway', 'sand'], both ?? wide);
  const hasFairway = (way: number): boolean =>
    split !== null && hasShortGrass(split, hexUnder(site.at(along, middle + way * (width + 1.6))));
  return editOf(
    hasFairway(-1) && hasFairway(1) ? split : null,
    `a second fairway, split off by ${terrain === 'water' ? 'a pond' : 'a wood'}`,
    `The ${sideWord(side)} way is wide, and the ${sideWord(-side)} one tight.`,
  );
};

export const secondFairway: Idea = (site, random) => {
  if (site.length < SHORTEST_SPLIT) return null;
  const side = random.pick([-1, 1]);
  const [along, half] = [landingDistance(site, random), random.between(4, 6)];
  return editOf(
    site.paint(site.bandAlong(sideFairway([along, side * random.between(3.5, 7), 1.9], half)), 'fairway', ['rough']),
    `more fairway on the ${sideWord(side)}`,
    'It gives another place to land.',
  );
};

export const largerGreen: Idea = (site, random) => {
  const hour = random.between(0, 12);
  const lobes = [0, site.greenReach(hour)].map((away): CupCircle => [0, away, random.between(1.7, 2.3)]);
  return editOf(
    site.paint(blob(site, lobes, hour), 'green', ['rough', 'fairway', 'sand']),
    'a larger green',
    'More approaches leave a putt.',
  );
};

const slope =
  (isKind: boolean): Idea =>
  (site, random) => {
    const hour = random.between(0, 12);
    const middle = hexUnder(site.fromCup(hour, site.greenReach(hour) + (isKind ? 1.2 : -0.3)));
    const cup = hexUnder(site.cup);
    const hexes = disc(middle, 1).filter(
      (hex) => site.mayChange(hex) && isOpenGround(site.terrainAt(hex)) && distance(hex, cup) > 1,
    );
    if (hexes.length < 4) return null;
    const hillOn = (hex: Hex): Direction =>
      isKind ? directionToward(centerOf(hex), site.cup) : directionToward(site.cup, centerOf(middle));
    return editOf(
      updateTiles(site.sheet, hexes, (tile, hex) => ({ ...tile, hill: hillOn(hex) })),
      `a ${isKind ? 'bank' : 'slope'} ${placeByGreen(hour)} the green`,
      isKind ? 'It rolls a stray ball back toward the cup.' : 'It rolls a loose approach away from the cup.',
    );
  };

export const bank = slope(true);
export const runOff = slope(false);

/** How far from the line of play a hazard is still looked at. */
const NEAR_PLAY = 5;

export const fewerHazards: Idea = (site, random) => {
  const near = Array.from({ length: Math.ceil(site.length / 3) + 1 }, (_, at) =>
    disc(hexUnder(site.at(3 * at)), NEAR_PLAY),
  ).flat();
  const patches = HAZARDS.flatMap((terrain) =>
    patchesOf(near, (hex) => site.terrainAt(hex) === terrain).map((hexes) => ({ terrain, hexes })),
  ).filter(({ hexes }) => hexes.every((hex) => site.mayChange(hex)));
  if (patches.length === 0) return null;
  const { terrain, hexes } = random.pick(patches);
  const withFringe = hexes.flatMap((hex) => disc(hex, 1)).filter((hex) => site.mayChange(hex));
  const isGreenside = hexes.some((hex) => distance(hex, hexUnder(site.cup)) <= NEAR_PLAY);
  return editOf(
    cleared(site.sheet, [terrain], withFringe),
    `no ${HAZARD_NAMES[terrain]} ${isGreenside ? 'by the green' : 'on the way'}`,
    'It leaves more room to miss.',
  );
};
