/** What a screen draws over a darts board. In millimeters. */

import { Camera } from '@/app/_stage/camera';
import { MARK_COLOR } from '@/app/_stage/marks';
import { drawDie } from '@/lib/core/drawing/die';
import { WHITE } from '@/lib/core/drawing/palette';
import { rectangle } from '@/lib/core/drawing/paths';
import { grouped, painted, type Shape } from '@/lib/core/drawing/shapes';
import { type Box, inset, type Point } from '@/lib/core/geometry/plane';
import { type Area, type Board, radiusOf } from '@/lib/darts/board/board';
import { areaOutline, boxOfBoard } from '@/lib/darts/drawing/board';
import type { Landing } from '@/lib/darts/rules/scoring';

export const boardCamera = (): Camera => new Camera(0.1, 60);

/** The board with room around it for a die that misses. */
export const tableBox = (board: Board): Box =>
  inset(boxOfBoard(board), -Math.max(board.dieMm * 0.8, radiusOf(board) * 0.1));

export const drawPaper = (board: Board): Shape =>
  painted(rectangle(tableBox(board), radiusOf(board) / 30), { fill: WHITE });

export function lightAreas(board: Board, areas: readonly Area[], color = MARK_COLOR): Shape[] {
  const path = areas.flatMap((area) => areaOutline(board, area));
  const width = radiusOf(board) / 70;
  return [
    painted(path, { fill: '#ffe94d', opacity: 0.4 }),
    painted(path, { stroke: WHITE, width: width * 2 }),
    painted(path, { stroke: color, width }),
  ];
}

export const drawLandedDie = ({ dieMm }: Board, { x, y, turnDeg }: Landing, face: number): Shape =>
  grouped(drawDie(face), { x, y, turn: turnDeg, scale: dieMm });

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** A point moved by an arrow key, finely with Shift; null for any other key. */
export function nudged(board: Board, from: Point, { key, shiftKey }: { key: string; shiftKey: boolean }): Point | null {
  const step = shiftKey ? 1 : radiusOf(board) / 18;
  return key in ARROWS ? { x: from.x + ARROWS[key].x * step, y: from.y + ARROWS[key].y * step } : null;
}
