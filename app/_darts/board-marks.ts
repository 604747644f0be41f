/** The screens draw these marks over a darts board. All lengths are in millimeters. */

import { ARROWS } from '@/app/_canvas/arrows';
import { Camera } from '@/app/_canvas/camera';
import { haloed, MARK_COLOR } from '@/app/_canvas/marks';
import { drawDie } from '@/lib/core/drawing/die';
import { WHITE } from '@/lib/core/drawing/palette';
import { circle, rectangle } from '@/lib/core/drawing/paths';
import { grouped, painted, type Shape } from '@/lib/core/drawing/shapes';
import { type Box, inset, type Point } from '@/lib/core/geometry/plane';
import { type Area, type Board, hasArea, type Landing } from '@/lib/darts/board/board';
import { extentOf, spanOf } from '@/lib/darts/board/extent';
import { faceOf, wholePathOf } from '@/lib/darts/board/faces';
import type { BoardFinding } from '@/lib/darts/board/layout-findings';
import { boxOfBoard } from '@/lib/darts/drawing/board';

const ALARM_COLOR = '#d11a2a';

export const boardCamera = (): Camera => new Camera(0.1, 60);

/** Returns the board's box with room for a die that misses. A round board has that room in its corners. */
export const paperBox = (board: Board): Box =>
  inset(boxOfBoard(board), -Math.max(board.dieMm * (extentOf(board).isRound ? 0.8 : 1.3), spanOf(board) / 20));

export const drawPaper = (board: Board): Shape =>
  painted(rectangle(paperBox(board), spanOf(board) / 60), { fill: WHITE });

export function lightAreas(board: Board, areas: readonly Area[], color = MARK_COLOR): Shape[] {
  const path = areas.flatMap((area) => (hasArea(board, area) ? faceOf(board, area).path : []));
  const width = spanOf(board) / 140;
  return [
    painted(path, { fill: '#ffe94d', opacity: 0.25 }),
    painted(path, { stroke: WHITE, width: width * 2 }),
    painted(path, { stroke: color, width }),
  ];
}

/** A hidden area shows nowhere, so its whole outline is drawn to say where it lies. */
export const pointAtFinding = (board: Board, { code, areas, spots }: BoardFinding): Shape[] => [
  ...(code === 'gap' ? [] : lightAreas(board, areas)),
  ...(code === 'hidden'
    ? haloed(
        areas.flatMap((area) => (hasArea(board, area) ? wholePathOf(board, area) : [])),
        MARK_COLOR,
        spanOf(board) / 200,
        [1.5, 1.5],
      )
    : []),
  ...haloed(
    (spots ?? []).flatMap((spot) => circle(spot, spanOf(board) / 36)),
    ALARM_COLOR,
    spanOf(board) / 200,
  ),
];

export const drawLandedDie = ({ dieMm }: Board, { x, y, turnDeg }: Landing, face: number): Shape =>
  grouped(drawDie(face), { x, y, turn: turnDeg, scale: dieMm });

/** Moves a point by an arrow key, and finely with Shift. Returns null for any other key. */
export function nudged(board: Board, from: Point, { key, shiftKey }: { key: string; shiftKey: boolean }): Point | null {
  const step = shiftKey ? 1 : spanOf(board) / 36;
  return key in ARROWS ? { x: from.x + ARROWS[key].x * step, y: from.y + ARROWS[key].y * step } : null;
}
