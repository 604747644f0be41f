import { Circle, Pencil, Pentagon, Square, Star } from 'lucide-react';
import { thinLine } from '@/app/_canvas/marks';
import type { Pointer } from '@/app/_canvas/pointer-input';
import { noEffect } from '@/app/_editor/gesture';
import { drawHandle, reachOf } from '@/app/_editor/handles';
import { polygon, polyline, rectangle, writePathData } from '@/lib/core/drawing/paths';
import type { Path } from '@/lib/core/drawing/shapes';
import { type Box, boxAround, boxAt, gap, minus, type Point, plus } from '@/lib/core/geometry/plane';
import { lowest } from '@/lib/core/numbers';
import { type Board, CENTER, drawnAreasOf } from '@/lib/darts/board/board';
import { addAreas } from '@/lib/darts/edit/areas';
import { ellipseIn, outlineOfStroke, starAround } from '@/lib/darts/edit/figures';
import { addedTo } from '../state';
import { LEAST_SIDE_MM } from './frame';
import type { DartsContext, DartsEffect, DartsGesture, DartsTool } from './tool';

/** A shape that is put down with a click gets this size. */
const USUAL_SIDE_MM = 36;

/** This is enough to be worth hitting on the plain board. */
const FIRST_SCORE = 5;

/** Each new shape takes the least used color. No theme has these, so they show on any ring. */
const COLORS = ['#ffd23f', '#4aa8e0', '#f08a4b', '#9b6fd1', '#7bc96f', '#f58fb0'];

const HAND_SHAKE_PX = 2.5;

const LABEL = 'Draw a shape';

/** Over artwork a new shape is clear, as it is most likely traced from it. */
function withShape({ board }: DartsContext, path: Path): Board {
  const uses = (color: string): number => drawnAreasOf(board).filter((area) => area.color === color).length;
  const color = board.artwork ? undefined : lowest(COLORS, uses);
  return addAreas(board, [{ score: FIRST_SCORE, outline: writePathData(path), color, extras: {} }]);
}

/** The new shape is selected, because the next thing to do is to place and score it. */
function finished(context: DartsContext, path: Path): DartsEffect {
  const board = withShape(context, path);
  return { document: board, state: { tool: 'select', polygonCorners: [], selection: addedTo(context.board, board) } };
}

/** With Shift, the box is as high as wide. */
function boxBetween(start: Point, at: Pointer): Box {
  const { x, y } = minus(at, start);
  const least = at.shift ? Math.max(Math.abs(x), Math.abs(y), LEAST_SIDE_MM) : LEAST_SIDE_MM;
  const atLeast = (length: number): number => (length < 0 ? -1 : 1) * Math.max(least, Math.abs(length));
  return boxAround([start, plus(start, { x: atLeast(x), y: atLeast(y) })]);
}

interface Figure {
  readonly dragged: (context: DartsContext, start: Point, at: Pointer) => Path;
  readonly usual: (context: DartsContext, at: Point) => Path;
}

const dragging = ({ dragged, usual }: Figure): Pick<DartsTool, 'begin' | 'confirm'> => ({
  begin(context, start): DartsGesture {
    let path = usual(context, start);
    const finish = (): DartsEffect => finished(context, path);
    const drag = (at: Pointer): DartsEffect => {
      path = dragged(context, start, at);
      return { document: withShape(context, path) };
    };
    return { label: LABEL, cursor: 'crosshair', drag, finish, click: finish };
  },
  confirm: (context) => finished(context, usual(context, CENTER)),
});

const inBoxes = (draw: (box: Box) => Path): Figure => ({
  dragged: (_, start, at) => draw(boxBetween(start, at)),
  usual: (_, at) => draw(boxAt(at, { width: USUAL_SIDE_MM, height: USUAL_SIDE_MM })),
});

const STARS: Figure = {
  dragged: ({ state }, start, at) =>
    starAround(start, at.shift ? plus(start, { x: 0, y: -gap(start, at) }) : at, state.starTips),
  usual: ({ state }, at) => starAround(at, plus(at, { x: 0, y: -0.6 * USUAL_SIDE_MM }), state.starTips),
};

const closePolygon = (context: DartsContext): DartsEffect =>
  context.state.polygonCorners.length > 2 ? finished(context, polygon(context.state.polygonCorners)) : {};

function beginPolygon(context: DartsContext, start: Pointer): DartsGesture {
  const { polygonCorners } = context.state;
  const close = (): DartsEffect => closePolygon(context);
  const ends = [polygonCorners[0], polygonCorners[polygonCorners.length - 1]];
  if (polygonCorners.length > 0 && ends.some((end) => gap(end, start) < reachOf(start, context.pixel)))
    return { label: LABEL, cursor: 'pointer', drag: noEffect, click: close, finish: close };
  const addAt = ({ x, y }: Point): DartsEffect => ({ state: { polygonCorners: [...polygonCorners, { x, y }] } });
  const guide = polygonCorners.length > 0 ? thinLine(polyline([ends[1], start]), context.pixel) : [];
  return { label: LABEL, cursor: 'crosshair', guide, drag: addAt, click: () => addAt(start) };
}

function beginFreehand(context: DartsContext, start: Pointer): DartsGesture {
  const stroke: Point[] = [{ x: start.x, y: start.y }];
  return {
    label: LABEL,
    cursor: 'crosshair',
    drag({ x, y }) {
      if (gap({ x, y }, stroke[stroke.length - 1]) >= context.pixel) stroke.push({ x, y });
      return { guide: thinLine(polyline(stroke), context.pixel) };
    },
    click: noEffect,
    finish: () => finished(context, outlineOfStroke(stroke, HAND_SHAKE_PX * context.pixel)),
  };
}

export const DRAWING_TOOLS: readonly DartsTool[] = [
  {
    id: 'ellipse',
    label: 'Ellipse',
    key: 'e',
    icon: Circle,
    hint: 'Drag across it. Shift makes a circle.',
    ...dragging(inBoxes(ellipseIn)),
  },
  {
    id: 'box',
    label: 'Rectangle',
    key: 'b',
    icon: Square,
    hint: 'Drag across it. Shift makes a square.',
    ...dragging(inBoxes(rectangle)),
  },
  { id: 'star', label: 'Star', key: 's', icon: Star, hint: 'Drag from its middle to a tip.', ...dragging(STARS) },
  {
    id: 'polygon',
    label: 'Polygon',
    key: 'g',
    icon: Pentagon,
    hint: 'Click each corner, and then the first again.',
    begin: beginPolygon,
    confirm: closePolygon,
    marks: ({ state: { polygonCorners }, pixel }) => [
      ...thinLine(polyline(polygonCorners), pixel),
      ...polygonCorners.flatMap((at, index) => drawHandle(at, index === 0 ? 'round' : 'dot', pixel)),
    ],
  },
  {
    id: 'freehand',
    label: 'Freehand',
    key: 'f',
    icon: Pencil,
    hint: 'Draw around it. The line closes by itself.',
    begin: beginFreehand,
  },
];
