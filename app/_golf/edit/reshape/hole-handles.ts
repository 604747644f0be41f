import { memoize } from 'es-toolkit';
import { thinLine } from '@/app/_canvas/marks';
import type { Pointer } from '@/app/_canvas/pointer-input';
import { turnHandle } from '@/app/_editor/frame-handles';
import { reachOf } from '@/app/_editor/handles';
import { LINE_REACH, lineHandles } from '@/app/_editor/line-handles';
import { cached } from '@/lib/core/cache';
import { polyline } from '@/lib/core/drawing/paths';
import type { Shape } from '@/lib/core/drawing/shapes';
import { rightOf, toward } from '@/lib/core/geometry/headings';
import { gapToLine } from '@/lib/core/geometry/lines';
import { shifting } from '@/lib/core/geometry/moves';
import { dot, gap, middleOf, minus, type Point, plus, times } from '@/lib/core/geometry/plane';
import type { Hex } from '@/lib/core/hex/hex';
import { boxOfBlock, centerOf } from '@/lib/core/hex/positions';
import { evenSteps, nearest } from '@/lib/core/numbers';
import { pageOfOwner } from '@/lib/golf/course/pages';
import { type HoleParts, hasGreen } from '@/lib/golf/edit/reshape/hole-parts';
import {
  greenOf,
  type HoleShape,
  middleOfHole,
  movedHole,
  teeOf,
  widenedHole,
  withBend,
  withGreenGrown,
  withoutBend,
  withWaypointMoved,
} from '@/lib/golf/edit/reshape/hole-shape';
import type { EdgePoint } from '@/lib/golf/edit/reshape/hole-warp';
import { type HoleReshaping, warpOf, withFlagMoved } from '@/lib/golf/edit/reshape/lift-hole';
import { placedFrom } from '@/lib/golf/edit/reshape/stances';
import type { GolfContext, GolfGesture, GolfHandle } from '../tools/tool';
import { atOnce, inHalves, reshapingHole, shiftOf } from './gestures';

/** Handles keep this far apart, so that a finger can tell them from each other. */
const ROOM_PX = 30;

/** The handles of the whole hole lie this many hexes beside its line. */
const BESIDE = 4.5;

const moving = (
  context: GolfContext,
  hole: HoleReshaping,
  label: string,
  shapeFor: (by: Point) => HoleShape,
): GolfGesture => ({
  ...reshapingHole(context, hole, (at, start) => shapeFor(shiftOf(at, start))),
  label,
});

export const moveHole = (context: GolfContext, hole: HoleReshaping): GolfGesture =>
  moving(context, hole, 'Move a hole', (by) => movedHole(hole.shape, shifting(by)));

export const moveTee = (context: GolfContext, hole: HoleReshaping): GolfGesture =>
  moving(context, hole, 'Move the tee', (by) => withWaypointMoved(hole.shape, 0, by));

export const moveGreen = (context: GolfContext, hole: HoleReshaping): GolfGesture =>
  moving(context, hole, 'Move the green', (by) => withWaypointMoved(hole.shape, hole.shape.line.length - 1, by));

export const moveFlag = (context: GolfContext, hole: HoleReshaping): GolfGesture =>
  moving(context, hole, 'Move the flag', (by) => withFlagMoved(hole, by));

const addBend = (context: GolfContext, hole: HoleReshaping, leg: number, at: Point): GolfGesture =>
  moving(context, hole, 'Add a bend', (by) => withWaypointMoved(withBend(hole.shape, leg, at), leg + 1, by));

/** Returns the gesture that bends the line where a press meets it, or null if it does not. */
export function bendAt(context: GolfContext, hole: HoleReshaping, press: Pointer): GolfGesture | null {
  const { line } = hole.shape;
  const legs = [...line.keys()].slice(0, -1);
  const leg = nearest(
    legs,
    (each) => gapToLine(line.slice(each, each + 2), press),
    reachOf(press, context.pixel, LINE_REACH),
  );
  return leg === null ? null : addBend(context, hole, leg, press);
}

const rightOfHole = (shape: HoleShape): Point => rightOf(toward(teeOf(shape), greenOf(shape)));

/** Returns 1 if the hole's right side faced the middle of its page when it was lifted, and else −1. */
function inwardSideOf({ thing: { first, holeIndex }, home }: HoleReshaping): number {
  const inward = minus(middleOf(boxOfBlock(pageOfOwner(home, holeIndex))), middleOfHole(first));
  return dot(inward, rightOfHole(first)) > 0 ? 1 : -1;
}

/** Returns a point of the fairway's edge, on one side if it can, where no bend's handle is in the way. */
const widthPointOf = cached(({ parts, first }: HoleParts) =>
  memoize((side: number): EdgePoint | null =>
    nearest(
      parts.flatMap(({ edges }) => edges.flat()).filter(({ facing }) => Math.abs(facing) > 0.85),
      ({ along, facing }) => Math.abs(along - greenOf(first).along * 0.38) - 3 * side * Math.sign(facing),
    ),
  ),
);

/** A size follows the part of the hand's way that runs in one direction. */
function sizeHandle(
  context: GolfContext,
  hole: HoleReshaping,
  label: string,
  at: Point,
  outward: Point,
  shapeFor: (by: number) => HoleShape,
): GolfHandle {
  const gesture = reshapingHole(context, hole, (to, start) => shapeFor(inHalves(dot(minus(to, start), outward))));
  return { ...gesture, at, label, look: 'square', cursor: 'move' };
}

function widthHandles(context: GolfContext, hole: HoleReshaping): GolfHandle[] {
  // The handles of the whole hole lie on the inward side.
  const side = inwardSideOf(hole) * (hole.shape.isMirrored ? 1 : -1);
  const [point, warp] = [widthPointOf(hole.thing)(side), warpOf(hole)];
  if (!point) return [];
  const outward = times(warp.stanceAt(point.along).right, Math.sign(point.facing));
  const widen = (by: number): HoleShape => widenedHole(hole.shape, by);
  return [sizeHandle(context, hole, 'Change the fairway’s width', warp.fairwayAt(point), outward, widen)];
}

const GREEN_HANDLES = [
  { label: 'Change the green’s size', way: { x: Math.SQRT1_2, y: Math.SQRT1_2 }, grows: { x: 1, y: 1 } },
  { label: 'Change the green’s depth', way: { x: 1, y: 0 }, grows: { x: 1, y: 0 } },
  { label: 'Change the green’s width', way: { x: 0, y: -1 }, grows: { x: 0, y: 1 } },
] as const;

function greenHandles(context: GolfContext, hole: HoleReshaping): GolfHandle[] {
  const { shape, thing } = hole;
  if (!hasGreen(thing)) return [];
  const { green } = warpOf(hole);
  const [along, across] = [shape.green.x, shape.green.y].map((reach) => Math.max(reach + 0.2, ROOM_PX * context.pixel));
  return GREEN_HANDLES.map(({ label, way, grows }) => {
    const at = placedFrom(green, { x: way.x * along, y: way.y * across });
    const outward = minus(placedFrom(green, way), green.at);
    return sizeHandle(context, hole, label, at, outward, (by) => withGreenGrown(shape, times(grows, by)));
  });
}

/** Places the handles that move and turn the whole hole. */
function besideHole(hole: HoleReshaping, pixel: number): [move: Point, turn: Point] {
  const { shape } = hole;
  const way = times(rightOfHole(shape), inwardSideOf(hole));
  const move = plus(middleOfHole(shape), times(way, Math.max(BESIDE + shape.widening, ROOM_PX * pixel)));
  return [move, plus(move, times(way, ROOM_PX * pixel))];
}

/** Returns the place for the green's ring: its middle, or short of that where the flag stands. It is null if there is no room. */
function ringOf(hole: HoleReshaping, pixel: number): Point | null {
  const [green, before] = hole.shape.line.toReversed();
  const room = ROOM_PX * pixel;
  const farthest = Math.min(hole.shape.green.x, gap(green, before) / 2);
  const places = evenSteps(0, farthest, 4).map((back) => plus(green, times(toward(green, before), back)));
  return places.find((place) => gap(place, flagOf(hole)) >= 0.8 * room) ?? null;
}

const lineOf = (shape: HoleShape, ring: Point | null): Point[] => [...shape.line.slice(0, -1), ring ?? greenOf(shape)];

const flagOf = ({ sheet, thing }: HoleReshaping): Point => centerOf(sheet.holes[thing.holeIndex].cup as Hex);

export function holeHandles(context: GolfContext, hole: HoleReshaping): GolfHandle[] {
  const { shape } = hole;
  const [move, turn] = besideHole(hole, context.pixel);
  const ring = ringOf(hole, context.pixel);
  const onLine = lineHandles(lineOf(shape, ring), context.pixel, {
    tee: moveTee(context, hole),
    green: moveGreen(context, hole),
    bend: (index) => moving(context, hole, 'Move a bend', (by) => withWaypointMoved(shape, index, by)),
    withoutBend: (index) =>
      atOnce(
        reshapingHole(context, hole, () => withoutBend(shape, index)),
        shape.line[index],
      ),
    newBend: (leg, at) => addBend(context, hole, leg, at),
  });
  return [
    // Where there is no room for the ring, the flag takes the green along.
    ...(ring ? onLine : onLine.slice(0, -1)),
    { ...moveFlag(context, hole), at: flagOf(hole), look: 'dot', reach: LINE_REACH, cursor: 'move' },
    ...greenHandles(context, hole),
    ...widthHandles(context, hole),
    {
      ...moveHole(context, hole),
      at: move,
      look: 'move',
      reach: LINE_REACH,
      cursor: 'move',
    },
    turnHandle('Turn a hole', turn, middleOfHole(shape), (moveFor) =>
      reshapingHole(context, hole, (at, start) => movedHole(shape, moveFor(at, start))),
    ),
  ];
}

export const holeMarks = ({ pixel }: GolfContext, hole: HoleReshaping): Shape[] => [
  ...thinLine(polyline([middleOfHole(hole.shape), besideHole(hole, pixel)[1]]), pixel / 2),
  ...thinLine(polyline(lineOf(hole.shape, ringOf(hole, pixel))), 1.3 * pixel),
];
