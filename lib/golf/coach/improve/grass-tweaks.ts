/** These tweaks shape the grass, with slopes and more room. */

import { disc } from '../../../core/hex/figures';
import { type Direction, distance, type Hex } from '../../../core/hex/hex';
import { centerOf, directionToward, hexUnder } from '../../../core/hex/positions';
import { isOpenGround } from '../../course/terrain';
import { updateTiles } from '../../edit/paint';
import { SHORTEST_FORK } from '../../shaping/forks';
import type { CupCircle } from '../../shaping/hole-frame';
import { blob, sideFairway } from '../../shaping/shapes';
import { cleared, HAZARD_NAMES, hazardsAt } from '../hazards';
import { landingDistance } from './hazard-tweaks';
import { editOf, placeByGreen, sideWord, type Tweak } from './tweak';

export const secondFairway: Tweak = (hole, random) => {
  if (hole.length < SHORTEST_FORK) return null;
  const side = random.pick([-1, 1]);
  const [along, half] = [landingDistance(hole, random), random.between(4, 6)];
  return editOf(
    hole.paint(hole.bandAlong(sideFairway([along, side * random.between(3.5, 7), 1.9], half)), 'fairway', ['rough']),
    `more fairway on the ${sideWord(side)}`,
    'It gives another place to land.',
  );
};

export const largerGreen: Tweak = (hole, random) => {
  const hour = random.between(0, 12);
  const lobes = [0, hole.greenReach(hour)].map((away): CupCircle => [0, away, random.between(1.7, 2.3)]);
  return editOf(
    hole.paint(blob(hole, lobes, hour), 'green', ['rough', 'fairway', 'sand']),
    'a larger green',
    'More approaches leave a putt.',
  );
};

const slope =
  (isKind: boolean): Tweak =>
  (hole, random) => {
    const hour = random.between(0, 12);
    const middle = hexUnder(hole.fromCup(hour, hole.greenReach(hour) + (isKind ? 1.2 : -0.3)));
    const cup = hexUnder(hole.cup);
    const hexes = disc(middle, 1).filter(
      (hex) => hole.mayChange(hex) && isOpenGround(hole.terrainAt(hex)) && distance(hex, cup) > 1,
    );
    if (hexes.length < 4) return null;
    const hillOn = (hex: Hex): Direction =>
      isKind ? directionToward(centerOf(hex), hole.cup) : directionToward(hole.cup, centerOf(middle));
    return editOf(
      updateTiles(hole.sheet, hexes, (tile, hex) => ({ ...tile, hill: hillOn(hex) })),
      `a ${isKind ? 'bank' : 'slope'} ${placeByGreen(hour)} the green`,
      isKind ? 'It rolls a stray ball back toward the cup.' : 'It rolls a loose approach away from the cup.',
    );
  };

export const bank = slope(true);
export const runOff = slope(false);

/** A hazard is looked at if it lies within this many hexes of the line of play. */
const NEAR_PLAY = 5;

export const fewerHazards: Tweak = (hole, random) => {
  const along = Array.from({ length: Math.ceil(hole.length / 3) + 1 }, (_, step) => hexUnder(hole.at(3 * step)));
  const near = along.flatMap((hex) => disc(hex, NEAR_PLAY));
  const hazards = hazardsAt(near, (hex) => hole.terrainAt(hex)).filter(({ hexes }) =>
    hexes.every((hex) => hole.mayChange(hex)),
  );
  if (hazards.length === 0) return null;
  const { terrain, hexes } = random.pick(hazards);
  const withFringe = hexes.flatMap((hex) => disc(hex, 1)).filter((hex) => hole.mayChange(hex));
  const isGreenside = hexes.some((hex) => distance(hex, hexUnder(hole.cup)) <= NEAR_PLAY);
  return editOf(
    cleared(hole.sheet, [terrain], withFringe),
    `no ${HAZARD_NAMES[terrain]} ${isGreenside ? 'by the green' : 'on the way'}`,
    'It leaves more room to miss.',
  );
};
