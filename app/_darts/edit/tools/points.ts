import { Spline } from 'lucide-react';
import type { Pointer } from '@/app/_stage/pointer-input';
import { polyline } from '@/lib/core/drawing/paths';
import type { Shape } from '@/lib/core/drawing/shapes';
import { gap, minus, type Point, plus } from '@/lib/core/geometry/plane';
import { nearest } from '@/lib/core/numbers';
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
import type { DartsState } from '../editor';
import { knob, thinLine, traceSelection } from './frame';
import { type Grip, reachOf, type Tool, type ToolContext } from './tool';

/** Between corners that are nearer than this, a knob for a new one would only be in the way. */
const ROOM_PX = 36;

/** None unless just one area is chosen. */
export const selectedCorners = (board: Board, { selection }: Pick<DartsState, 'selection'>): Corners =>
  selection.length === 1 ? cornersOfPath(wholePathOf(board, { area: selection[0] })) : [];

export const withCorners = (board: Board, { selection }: Pick<DartsState, 'selection'>, corners: Corners): Board =>
  setOutline(board, selection[0], pathOfCorners(corners));

interface Knob {
  readonly index: CornerIndex;
  readonly part: keyof Corner | 'new';
  readonly at: Point;
  readonly isHeld: boolean;
}

/** Every corner, the controls of the one that is held, and a place for a new one on each long side. */
const knobsOf = (corners: Corners, { state, pixel }: ToolContext): Knob[] =>
  corners.flatMap((all, loop) =>
    all.flatMap((each, corner) => {
      const isHeld = state.corner?.loop === loop && state.corner.corner === corner;
      const hasRoom = gap(each.at, all[(corner + 1) % all.length].at) > ROOM_PX * pixel;
      const places = [
        ['at', each.at],
        ['before', isHeld && each.before],
        ['after', isHeld && each.after],
        ['new', hasRoom && middleAfter(all, corner)],
      ] as const;
      return places.flatMap(([part, at]) => (at ? { index: { loop, corner }, part, at, isHeld } : []));
    }),
  );

function marks(context: ToolContext): Shape[] {
  const { board, state, pixel } = context;
  const corners = selectedCorners(board, state);
  const knobs = knobsOf(corners, context).flatMap(({ index, part, at, isHeld }) => {
    if (part === 'at') return knob(at, pixel, isHeld ? 'held' : 'square');
    if (part === 'new') return knob(at, pixel, 'small');
    return [...thinLine(polyline([corners[index.loop][index.corner].at, at]), pixel / 2), knob(at, pixel, 'round')];
  });
  return [...traceSelection(context), ...knobs];
}

function grip(context: ToolContext, start: Pointer): Grip | null {
  const { board, state } = context;
  const old = selectedCorners(board, state);
  const taken = nearest(knobsOf(old, context), ({ at }) => gap(at, start), reachOf(context, start) * 1.2);
  if (!taken) {
    const area = areaAt(board, start);
    return area && isDrawn(area)
      ? { label: '', cursor: 'pointer', tap: () => ({ state: { selection: [area.area] } }) }
      : null;
  }
  const { index, part } = taken;
  const isNew = part === 'new';
  const [corners, corner] = isNew ? [addCorner(old, index), { ...index, corner: index.corner + 1 }] : [old, index];
  return {
    label: isNew ? 'Add a point' : 'Move a point',
    cursor: isNew ? 'copy' : 'move',
    drag: (at) => ({
      board: withCorners(
        board,
        state,
        moveCorner(corners, corner, isNew ? 'at' : part, plus(taken.at, minus(at, start))),
      ),
      state: { corner },
    }),
    tap: () => ({ board: isNew ? withCorners(board, state, corners) : board, state: { corner } }),
  };
}

export const POINTS: Tool = {
  id: 'points',
  label: 'Edit points',
  key: 'a',
  icon: Spline,
  hint: 'Click a shape, and drag its points. A small dot adds one.',
  grip,
  marks,
};
