import { useCallback, useEffect, useMemo, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { Camera, type CameraState } from '@/app/_canvas/camera';
import { useProgress } from '@/app/_play/use-progress';
import { type Box, boxAround, inset, middleOf, type Point, type Size, scaleToFit } from '@/lib/core/geometry/plane';
import { blockAround } from '@/lib/core/hex/grid';
import { distance, type Hex } from '@/lib/core/hex/hex';
import { boxOfBlock, centerOf } from '@/lib/core/hex/positions';
import { clamp } from '@/lib/core/numbers';
import { hasArea, type Owner } from '@/lib/golf/course/course';
import { holesOf } from '@/lib/golf/course/holes-of-course';
import { framedBox } from '@/lib/golf/drawing/frame';
import { hexesOfOwner } from '@/lib/golf/edit/picking';
import type { Venue } from '@/lib/golf/rules/hole';
import type { Scene } from './scene';
import type { Pointing } from './use-pointing';

/** Around the cup, the view keeps room for a putt and the wind after it. */
const LEAST_REACH = 6;
const MARGIN = 1.5;
const GLIDE_MS = 600;

const boxOf = (hexes: Iterable<Hex>): Box => inset(boxOfBlock(blockAround(hexes)), -MARGIN);

/** A way through a hex may be this much longer than the direct one. */
const DETOUR = 5;

/** A hole that has no area of its own would be the whole sheet, so it gets the ground between its tees and its cup. */
function hexesOf({ sheet, field: { tees, cup } }: Venue, owner: Owner): Hex[] {
  const all = [...hexesOfOwner(sheet, owner)];
  if (cup === null || hasArea(sheet, owner)) return all;
  return all.filter((hex) =>
    tees.some((tee) => distance(tee, hex) + distance(hex, cup) <= distance(tee, cup) + DETOUR),
  );
}

/** Returns the part of the hole that is no farther from the cup than the farthest ball. */
function hexesInPlay({ hole, shot, venue, isBetweenHoles }: Scene, whole: readonly Hex[]): readonly Hex[] {
  const { cup } = venue.field;
  if (!hole || cup === null || isBetweenHoles) return whole;
  const balls = hole.balls.flatMap(({ at, score }, index) => {
    if (score !== null) return [];
    return index === hole.turn && shot ? shot.ball : (at ?? venue.field.tees);
  });
  const reach = Math.max(LEAST_REACH, ...balls.map((ball) => distance(ball, cup) + 2));
  return [...balls, ...whole.filter((hex) => distance(hex, cup) <= reach)];
}

/** With fewer pixels to a hex than this, a finger cannot pick one and an eye cannot count them. */
const LEAST_SCALE = 15;

/** While no hex has to be picked, the view draws back this far to show the flag. */
const LEAST_SCALE_TO_LOOK = 9;

/** What has to show stays this many hexes inside the view. */
const INNER_MARGIN = 1;

/**
 * Returns as much as a small screen has room for. It lies on the `land` and has all the `points` in it, as far as it
 * can. Where it cannot, the later points matter more.
 */
function closeUp(land: Box, room: Size, points: readonly Point[], leastScale: number): Box {
  const around = inset(boxAround(points), -INNER_MARGIN);
  const scale = clamp(scaleToFit(around, room), leastScale, LEAST_SCALE);
  const [width, height, middle] = [room.width / scale, room.height / scale, middleOf(around)];
  const start = (axis: keyof Point, length: number, ofLand: number): number => {
    const onLand =
      length < ofLand
        ? clamp(middle[axis] - length / 2, land[axis], land[axis] + ofLand - length)
        : land[axis] + (ofLand - length) / 2;
    return points.reduce(
      (at, each) => clamp(at, each[axis] + INNER_MARGIN - length, each[axis] - INNER_MARGIN),
      onLand,
    );
  };
  return { x: start('x', width, land.width), y: start('y', height, land.height), width, height };
}

function wantedBox(scene: Scene, whole: readonly Hex[], suggested: Hex | undefined, room: Size): Box {
  const box = boxOf([...hexesInPlay(scene, whole), ...(suggested === undefined ? [] : [suggested])]);
  const { shot, venue } = scene;
  const isRoomy = room.width <= 0 || room.height <= 0 || scaleToFit(box, room) >= LEAST_SCALE;
  const start = shot?.ball ?? suggested;
  if (isRoomy || start === undefined) return box;
  const { cup } = venue.field;
  const goal = cup === null ? middleOf(box) : centerOf(cup);
  const land = boxOfBlock(venue.sheet);
  return shot && suggested !== undefined
    ? closeUp(land, room, [centerOf(shot.ball), goal, centerOf(suggested)], LEAST_SCALE)
    : closeUp(land, room, [goal, centerOf(start)], LEAST_SCALE_TO_LOOK);
}

function boxBetween(from: Box, to: Box, share: number): Box {
  const mix = (side: keyof Box): number => from[side] + (to[side] - from[side]) * share;
  return { x: mix('x'), y: mix('y'), width: mix('width'), height: mix('height') };
}

const isZoomedByHand = (left: CameraState, now: CameraState): boolean =>
  now.scale !== left.scale && now.width === left.width && now.height === left.height;

/** Gives a camera that follows the ball and closes in on the cup, until the player zooms by hand. */
export function useFraming(
  scene: Scene,
  pointing: Pointing,
  showsCourse: boolean,
): { camera: Camera; holeBox: () => Box } {
  const { game, venue, shot } = scene;
  const [camera] = useState(() => new Camera(2, 120));
  const whole = useMemo(() => {
    const owner = venue.number === null ? 'range' : holesOf(game.course)[venue.number - 1].holeIndex;
    return hexesOf(venue, owner);
  }, [game.course, venue]);
  const screen = useStore(camera.store, (state) => `${state.width} ${state.height}`);
  const land = game.course.sheets[venue.sheetIndex];
  const { x, y, width, height } = showsCourse
    ? framedBox(land)
    : wantedBox(scene, whole, pointing.suggested?.hex, camera.room);
  const wanted = useMemo(() => ({ x, y, width, height }), [x, y, width, height]);
  const progress = useProgress(JSON.stringify(wanted), GLIDE_MS);
  const last = useRef<{ whole: readonly Hex[]; from: Box; to: Box; shown: Box; left: CameraState }>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a resize changes the scale, which must not pass for a zoom by hand.
  useEffect(() => {
    const before = last.current?.whole === whole ? last.current : null;
    if (before && isZoomedByHand(before.left, camera.store.getState())) return;
    const from = before ? (before.to === wanted ? before.from : before.shown) : wanted;
    const shown = boxBetween(from, wanted, progress);
    camera.fit(shown);
    last.current = { whole, from, to: wanted, shown, left: camera.store.getState() };
  }, [camera, whole, wanted, progress, screen]);

  const watched = pointing.isPinned ? pointing.target?.hex : (pointing.suggested?.hex ?? shot?.ball);
  const isSettled = progress === 1;
  useEffect(() => {
    if (watched !== undefined && isSettled && camera.store.getState().width > 0) camera.reveal(centerOf(watched));
  }, [camera, watched, isSettled]);
  return {
    camera,
    holeBox: useCallback(() => (showsCourse ? framedBox(land) : boxOf(whole)), [showsCourse, land, whole]),
  };
}
