/** A user puts the holes right on the real map with these functions. Each returns the same value when nothing changes. */

import { gapToLine } from '../../core/geometry/lines';
import { gap, inset, type Point } from '../../core/geometry/plane';
import { moveItem, updateAt } from '../../core/lists';
import { clamp } from '../../core/numbers';
import { centerOfFeature, featureAt, featureCovers, ofKind } from './features';
import { greensAmong, withCup } from './holes/find-holes';
import { approachTo, routeAlong } from './holes/route';
import type { MapArea } from './map-area';
import { cupOf, type RealHole, realTeeOf, SHORTEST_REAL_HOLE } from './real-hole';

/** An end that moves more meters than this makes another hole of it, which finds its own way. */
const NUDGE = 90;

/** Nearer to the edge of the ground, a hole would show land that is missing. */
const MARGIN = 60;

/** A user points at a place, and means a mapped tee or green that lies within `reach` of it. With no reach, the very place is meant. */
export interface Pointing extends Point {
  readonly reach: number;
}

function withinArea({ box }: MapArea, at: Point): Point {
  const { x, y, width, height } = inset(box, MARGIN);
  return { x: clamp(at.x, x, x + width), y: clamp(at.y, y, y + height) };
}

export function teeAt(area: MapArea, pointing: Pointing): Point {
  const tee = featureAt(ofKind(area.features, 'tee'), pointing, pointing.reach);
  return tee ? centerOfFeature(tee) : withinArea(area, pointing);
}

function cupAt(area: MapArea, pointing: Pointing): Point {
  const green = featureAt(greensAmong(area.features), pointing, pointing.reach);
  return green && !featureCovers(green, pointing) ? centerOfFeature(green) : withinArea(area, pointing);
}

const routed = ({ features }: MapArea, tee: Point, cup: Point): Point[] =>
  routeAlong(approachTo(cup, ofKind(features, 'fairway')), tee, cup);

function withEnds(area: MapArea, before: RealHole, tee: Point, cup: Point): RealHole {
  if (gap(tee, cup) < SHORTEST_REAL_HOLE) return before;
  // The map's figure for the length was that of the old ends.
  const { statedMeters: _statedMeters, ...hole } = before;
  const bends = hole.line.slice(1, -1);
  if (hole.isBentByHand) return { ...hole, line: [tee, ...bends, cup] };
  const isNudge = gap(tee, realTeeOf(hole)) < NUDGE && gap(cup, cupOf(hole)) < NUDGE;
  const isOnTheWay = (bend: Point): boolean => Math.max(gap(bend, tee), gap(bend, cup)) < gap(tee, cup);
  return { ...hole, line: isNudge ? [tee, ...bends.filter(isOnTheWay), cup] : routed(area, tee, cup) };
}

export function moveTee(area: MapArea, hole: RealHole, pointing: Pointing): RealHole {
  const moved = withEnds(area, hole, teeAt(area, pointing), cupOf(hole));
  return moved === hole ? hole : { ...moved, isTeeGuessed: false };
}

export function moveCup(area: MapArea, hole: RealHole, pointing: Pointing): RealHole {
  const moved = withEnds(area, hole, realTeeOf(hole), cupAt(area, pointing));
  return moved === hole || pointing.reach === 0 ? moved : withCup(moved, area.features);
}

/** Puts a bend between two points of the line, in place of any that lie between. One that hardly bends is dropped. */
export function bendLine(
  area: MapArea,
  hole: RealHole,
  [from, to]: readonly [number, number],
  pointing: Pointing,
): RealHole {
  const isStraight = gapToLine([hole.line[from], hole.line[to]], pointing) < pointing.reach / 2;
  if (isStraight && to === from + 1) return hole;
  const line = hole.line.toSpliced(from + 1, to - from - 1, ...(isStraight ? [] : [withinArea(area, pointing)]));
  return { ...hole, line, isBentByHand: true };
}

export const withoutBend = (hole: RealHole, index: number): RealHole => ({
  ...hole,
  line: hole.line.toSpliced(index, 1),
  isBentByHand: true,
});

/** Returns null if the hole would be too short to play. */
export function newHole(area: MapArea, tee: Point, pointing: Pointing): RealHole | null {
  const cup = cupAt(area, pointing);
  if (gap(tee, cup) < SHORTEST_REAL_HOLE) return null;
  return withCup({ line: routed(area, tee, cup), number: null, par: null, name: '' }, area.features);
}

/** Gives a hole its place in the round, which is then no longer a guess. */
export const placeHole = (holes: readonly RealHole[], from: number, to: number): readonly RealHole[] =>
  updateAt(moveItem(holes, from, to), to, (hole) => (hole.isOrderGuessed ? { ...hole, isOrderGuessed: false } : hole));
