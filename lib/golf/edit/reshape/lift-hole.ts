import { cached } from '../../../core/cache';
import { gap, type Point, plus } from '../../../core/geometry/plane';
import { contains } from '../../../core/hex/grid';
import type { Hex } from '../../../core/hex/hex';
import { centerOf, hexUnder } from '../../../core/hex/positions';
import { isPlayable, type Sheet, terrainAt } from '../../course/course';
import { withMissingAreas } from '../areas';
import { updateHole } from '../holes';
import { pagesHolding } from '../page-choice';
import { notAnothers } from './hole-ground';
import { type HoleParts, takenApart } from './hole-parts';
import { areAlikeHoles, greenOf, type HoleShape, SHORTEST_LEG, teeOf, withWaypointMoved } from './hole-shape';
import { HoleWarp } from './hole-warp';
import { earlierLike, type Lifted, type Place, type Reshaping, startReshaping } from './reshaping';
import { freeGroundAt, piecesOf, setHoleDown } from './set-hole-down';
import { seenFrom } from './stances';

export type HoleReshaping = Reshaping<HoleShape, Lifted<HoleShape> & HoleParts>;

/** Returns null if the hole lacks a tee or a cup, or is too short to have a line. */
export function liftHole(home: Sheet, holeIndex: number): HoleReshaping | null {
  const hole = home.holes[holeIndex];
  const taken = hole && isPlayable(hole) ? takenApart(withMissingAreas(home), holeIndex) : null;
  if (!taken) return null;
  const { land, ...parts } = taken;
  const setDown = (place: Place, shape: HoleShape): Sheet => setHoleDown(parts, place, shape);
  return startReshaping({ ...parts, margin: 2, areAlike: areAlikeHoles, setDown }, parts.first, home, land);
}

export const warpOf = cached(({ thing, shape }: HoleReshaping) => new HoleWarp(thing.first, shape));

export type Obstacle = 'too short' | 'off the sheet' | 'off the pages' | 'out of bounds' | 'another hole';

/** Says why a hole could not be played in some shape, or returns null if it could. */
export function obstacleTo(reshaping: HoleReshaping, shape: HoleShape): Obstacle | null {
  const { thing, land, sheet } = reshaping;
  if (earlierLike(reshaping, shape)) return null;
  const legs = shape.line.slice(1).map((to, leg) => gap(shape.line[leg], to));
  if (Math.min(...legs, gap(teeOf(shape), greenOf(shape))) < SHORTEST_LEG) return 'too short';
  const { tees, cup } = piecesOf(thing, new HoleWarp(thing.first, shape));
  const pieces = [...tees, cup];
  if (!pieces.every((hex) => contains(land, hex))) return 'off the sheet';
  if (pieces.some((hex) => terrainAt(land, hex) === 'out')) return 'out of bounds';
  if (!pieces.every(freeGroundAt(reshaping, thing.holeIndex))) return 'another hole';
  const isOnAPage = (each: Sheet): boolean => pagesHolding(each, thing.holeIndex).length > 0;
  return isOnAPage(sheet) && !isOnAPage(updateHole(land, thing.holeIndex, { tees, cup })) ? 'off the pages' : null;
}

/** A green hex that is farther off than this many times the green's reach is part of another green. */
const FARTHEST_CUP = 2;

/** Moves the cup on its green. Beyond the green, or back to where the green has been, it takes the green along. */
export function withFlagMoved(reshaping: HoleReshaping, by: Point): HoleShape {
  const { thing, shape, sheet } = reshaping;
  const target = plus(centerOf(sheet.holes[thing.holeIndex].cup as Hex), by);
  const along = withWaypointMoved(shape, shape.line.length - 1, by);
  const { x, y } = seenFrom(warpOf(reshaping).green, target);
  const cup = { x: x / shape.green.x, y: y / shape.green.y };
  const isOnGreen =
    terrainAt(sheet, hexUnder(target)) === 'green' &&
    notAnothers(sheet, thing.holeIndex)(hexUnder(target)) &&
    Math.hypot(cup.x, cup.y) < FARTHEST_CUP;
  const isWayBack = Math.hypot(by.x, by.y) > SHORTEST_LEG && earlierLike(reshaping, along) !== undefined;
  return isOnGreen && !isWayBack ? { ...shape, cup } : along;
}
