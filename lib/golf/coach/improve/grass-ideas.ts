/** Ideas that shape the grass: other ways to go, slopes, and more room. */

import { disc, patchesOf } from '../../../core/hex/figures';
import { distance, type Hex } from '../../../core/hex/hex';
import { centerOf, directionToward, hexUnder } from '../../../core/hex/positions';
import { hasShortGrass } from '../../course/course';
import { isOpenGround } from '../../course/terrain';
import { updateTiles } from '../../edit/paint';
import type { Figure } from '../../edit/paint-shapes';
import { cleared, HAZARD_NAMES, HAZARDS } from '../hazards';
import { landingDistance } from './hazard-ideas';
import { editOf, type Idea, placeByGreen, sideWord, spanned } from './idea';
import type { Site } from './site';

const SHORTEST_SPLIT = 14;

/** A fairway that swings out from the line of play and comes back to it. */
const lane = (site: Site, along: number, half: number, aside: number, radius: number): Figure | null =>
  site.band(
    spanned(7).map((share) => ({
      ...site.at(along + share * half, aside * (1 - 0.62 * share ** 4)),
      radius: radius * (1 - 0.25 * share ** 2),
    })),
  );

export const splitFairway: Idea = (site, random) => {
  if (site.length < SHORTEST_SPLIT) return null;
  const along = Math.min(landingDistance(site, random), site.length - site.greenReach(180) - 3.5);
  const [terrain, side] = [random.pick(['water', 'trees'] as const), random.pick([-1, 1])];
  const [middle, width, half] = [random.between(-1.5, 1.5), random.between(1.3, 2.3), random.between(2.2, 4)];
  const wide = site.paint(lane(site, along, half + 3, middle + side * (width + 2), 2.1), 'fairway', ['rough']);
  const both = site.paint(
    lane(site, along, half + 3, middle - side * (width + 1.5), 1.5),
    'fairway',
    ['rough'],
    wide ?? site.sheet,
  );
  const knots = spanned(4).map((share) => ({
    ...site.at(along + share * half, middle + random.between(-0.4, 0.4)),
    radius: width * (1.15 - 0.35 * share ** 2),
  }));
  const split = site.paint(site.band(knots), terrain, ['rough', 'fairway', 'sand'], both ?? wide);
  const hasLane = (way: number): boolean =>
    split !== null && hasShortGrass(split, hexUnder(site.at(along, middle + way * (width + 1.6))));
  return editOf(
    hasLane(-1) && hasLane(1) ? split : null,
    `a second fairway, split off by ${terrain === 'water' ? 'a pond' : 'a wood'}`,
    `The ${sideWord(side)} way is wide, and the ${sideWord(-side)} one tight.`,
  );
};

export const secondFairway: Idea = (site, random) => {
  if (site.length < SHORTEST_SPLIT) return null;
  const side = random.pick([-1, 1]);
  return editOf(
    site.paint(
      lane(site, landingDistance(site, random), random.between(4, 6), side * random.between(3.5, 7), 1.9),
      'fairway',
      ['rough'],
    ),
    `more fairway on the ${sideWord(side)}`,
    'It gives another place to land.',
  );
};

export const largerGreen: Idea = (site, random) => {
  const degrees = random.between(0, 360);
  const knots = [0, site.greenReach(degrees)].map((away) => ({
    ...site.fromCup(away, degrees),
    radius: random.between(1.7, 2.3),
  }));
  return editOf(
    site.paint(site.band(knots), 'green', ['rough', 'fairway', 'sand']),
    'a larger green',
    'More approaches leave a putt.',
  );
};

const slope =
  (isKind: boolean): Idea =>
  (site, random) => {
    const degrees = random.between(0, 360);
    const middle = hexUnder(site.fromCup(site.greenReach(degrees) + (isKind ? 1.2 : -0.3), degrees));
    const cup = hexUnder(site.cup);
    const hexes = disc(middle, 1).filter(
      (hex) => site.mayChange(hex) && isOpenGround(site.terrainAt(hex)) && distance(hex, cup) > 1,
    );
    if (hexes.length < 4) return null;
    const hillOn = (hex: Hex): ReturnType<typeof directionToward> =>
      isKind ? directionToward(centerOf(hex), site.cup) : directionToward(site.cup, centerOf(middle));
    return editOf(
      updateTiles(site.sheet, hexes, (tile, hex) => ({ ...tile, hill: hillOn(hex) })),
      `a ${isKind ? 'bank' : 'slope'} ${placeByGreen(degrees)} the green`,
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
