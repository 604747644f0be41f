import { Spline } from 'lucide-react';
import { thinLine } from '@/app/_canvas/marks';
import type { Pointer } from '@/app/_canvas/pointer-input';
import { noEffect } from '@/app/_editor/gesture';
import type { Reach } from '@/app/_editor/handles';
import { polyline } from '@/lib/core/drawing/paths';
import type { Shape } from '@/lib/core/drawing/shapes';
import { gap, minus, type Point, plus } from '@/lib/core/geometry/plane';
import { type Board, isDrawn } from '@/lib/darts/board/board';
import { areaAt, wholePathOf } from '@/lib/darts/board/faces';
import { setOutline } from '@/lib/darts/edit/areas';
import {
  addCorner,
  type Corner,
  type CornerIndex,
  type Corners,
  cornersOfPath,
  middleAfter,
  moveCorner,
  pathOfCorners,
} from '@/lib/darts/edit/corners';
import type { DartsState } from '../state';
import { traceSelection } from './frame';
import type { DartsContext, DartsEffect, DartsGesture, DartsHandle, DartsTool } from './tool';

/** Between corners that are nearer than this, a handle for a new one would only be in the way. */
const ROOM_PX = 36;

const REACH: Reach = { mouse: 8.4, touch: 19.2 };

/** Returns no corners unless exactly one area is selected. */
export const selectedCorners = (board: Board, { selection }: Pick<DartsState, 'selection'>): Corners =>
  selection.length === 1 ? cornersOfPath(wholePathOf(board, { area: selection[0] })) : [];

export const withCorners = (board: Board, { selection }: Pick<DartsState, 'selection'>, corners: Corners): Board =>
  setOutline(board, selection[0], pathOfCorners(corners));

/** Every corner has a handle, and so have the controls of the selected corner and the middle of each long side. */
function handles({ board, state, pixel }: DartsContext): DartsHandle[] {
  const corners = selectedCorners(board, state);
  const moving = (at: Point, corner: CornerIndex, part: keyof Corner, base = () => corners): DartsHandle => ({
    at,
    reach: REACH,
    label: 'Move a point',
    cursor: 'move',
    drag: (to, start) => ({
      document: withCorners(board, state, moveCorner(base(), corner, part, plus(at, minus(to, start)))),
      state: { corner },
    }),
    click: () => ({ state: { corner } }),
  });
  const adding = (at: Point, after: CornerIndex): DartsHandle => {
    const [corner, added] = [{ ...after, corner: after.corner + 1 }, (): Corners => addCorner(corners, after)];
    const click = (): DartsEffect => ({ document: withCorners(board, state, added()), state: { corner } });
    return { ...moving(at, corner, 'at', added), look: 'dot', label: 'Add a point', cursor: 'copy', click };
  };
  return corners.flatMap((all, loop) =>
    all.flatMap(({ at, before, after }, corner) => {
      const index = { loop, corner };
      const isSelected = state.corner?.loop === loop && state.corner.corner === corner;
      const own: DartsHandle[] = [{ ...moving(at, index, 'at'), look: isSelected ? 'selected' : 'square' }];
      if (isSelected && before) own.push({ ...moving(before, index, 'before'), look: 'round' });
      if (isSelected && after) own.push({ ...moving(after, index, 'after'), look: 'round' });
      if (gap(at, all[(corner + 1) % all.length].at) > ROOM_PX * pixel)
        own.push(adding(middleAfter(all, corner), index));
      return own;
    }),
  );
}

function marks(context: DartsContext): Shape[] {
  const { board, state, pixel } = context;
  const corner = state.corner && selectedCorners(board, state)[state.corner.loop]?.[state.corner.corner];
  const arms = corner ? [corner.before, corner.after].flatMap((end) => (end ? polyline([corner.at, end]) : [])) : [];
  return [...traceSelection(context), ...thinLine(arms, pixel / 2)];
}

function begin({ board }: DartsContext, start: Pointer): DartsGesture | null {
  const area = areaAt(board, start);
  if (!area || !isDrawn(area)) return null;
  return { cursor: 'pointer', drag: noEffect, click: () => ({ state: { selection: [area.area] } }) };
}

export const POINTS: DartsTool = {
  id: 'points',
  label: 'Edit points',
  key: 'a',
  icon: Spline,
  hint: 'Click a shape, and drag its points. A small dot adds one.',
  handles,
  begin,
  marks,
};
