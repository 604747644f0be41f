import { LayoutDashboard } from 'lucide-react';
import { haloed, MARK_COLOR, tag } from '@/app/_canvas/marks';
import type { Pointer } from '@/app/_canvas/pointer-input';
import { noEffect } from '@/app/_editor/gesture';
import type { Handle } from '@/app/_editor/handles';
import { WHITE } from '@/lib/core/drawing/palette';
import { circle, rectangle, segment } from '@/lib/core/drawing/paths';
import { painted, type Shape } from '@/lib/core/drawing/shapes';
import { cornersOf, inBox, inset, middleOf, minus, type Point } from '@/lib/core/geometry/plane';
import { type Block, blockOf, type GridSize, holds } from '@/lib/core/hex/grid';
import { COLUMN_PITCH } from '@/lib/core/hex/positions';
import { nearest } from '@/lib/core/numbers';
import type { Sheet } from '@/lib/golf/course/course';
import { boxOfFrame } from '@/lib/golf/drawing/routing';
import { framesOf, moveFrame, placeBeside, SIDES, withinReach } from '@/lib/golf/edit/frames';
import { pageAdded, reframed } from '../pages/effects';
import type { GolfState } from '../state';
import type { GolfContext, GolfEffect, GolfGesture, GolfTool } from './tool';

/** A corner cannot make a page smaller than this many hexes each way. */
const SMALLEST_SIDE = 8;

/** A dragged frame jumps to an edge that is within this many pixels. */
const SNAP_PX = 8;

/** These lengths are in pixels. */
const PLUS = { radius: 12, away: 22 };

const outline = (block: Block, pixel: number): Shape[] => [
  painted(rectangle(boxOfFrame(block)), { fill: MARK_COLOR, opacity: 0.1 }),
  ...haloed(rectangle(boxOfFrame(block)), MARK_COLOR, 2 * pixel),
];

/** The frame is only a guide until it is let go, since the land may have to grow. */
function reframing(context: GolfContext, pageIndex: number, blockAfter: (moved: GridSize) => Block): GolfGesture {
  const { sheet, pixel } = context;
  let block: Block = framesOf(sheet)[pageIndex];
  return {
    click: () => ({ state: { pageIndex } }),
    drag(at, start) {
      const { x, y } = minus(at, start);
      const wanted = blockAfter({ cols: Math.round(x / COLUMN_PITCH), rows: Math.round(y) });
      block = holds(sheet, wanted) ? wanted : withinReach(sheet, wanted);
      const size = tag(`${block.cols} × ${block.rows} hexes`, middleOf(boxOfFrame(block)), 14 * pixel);
      return { state: { pageIndex }, guide: [...outline(block, pixel), ...size] };
    },
    finish: () => reframed(context, moveFrame(sheet, pageIndex, block)),
  };
}

/** Lines a block up with the land and the other frames, where it nearly is. */
function snapped(block: Block, others: readonly Block[], reach: number): Block {
  const snap = (start: 'col' | 'row', length: 'cols' | 'rows'): number => {
    const edges = others.flatMap((other) => [other[start], other[start] + other[length]]);
    const starts = edges.flatMap((edge) => [edge, edge - block[length]]);
    return nearest(starts, (each) => Math.abs(each - block[start]), reach) ?? block[start];
  };
  return { ...block, col: snap('col', 'cols'), row: snap('row', 'rows') };
}

function moving(context: GolfContext, pageIndex: number, { touch }: Pointer): GolfGesture {
  const { sheet, pixel } = context;
  const frame = framesOf(sheet)[pageIndex];
  const others = [sheet, ...framesOf(sheet).toSpliced(pageIndex, 1)];
  // A mouse and the keyboard can still reach the hex beside an edge.
  const reach = Math.min(SNAP_PX * pixel, touch ? Infinity : 1);
  const after = ({ cols, rows }: GridSize): Block =>
    snapped({ ...blockOf(frame), col: frame.col + cols, row: frame.row + rows }, others, reach);
  return { ...reframing(context, pageIndex, after), label: 'Move a page', cursor: 'move' };
}

function cornerHandles(context: GolfContext): Handle<Sheet, GolfState>[] {
  const { pageIndex } = context.state;
  const frame = framesOf(context.sheet)[pageIndex];
  if (!frame) return [];
  const middle = middleOf(boxOfFrame(frame));
  return cornersOf(boxOfFrame(frame)).map((at) => {
    const [isLeft, isTop] = [at.x < middle.x, at.y < middle.y];
    const after = (moved: GridSize): Block => {
      const cols = Math.max(SMALLEST_SIDE, frame.cols + (isLeft ? -moved.cols : moved.cols));
      const rows = Math.max(SMALLEST_SIDE, frame.rows + (isTop ? -moved.rows : moved.rows));
      return {
        col: frame.col + (isLeft ? frame.cols - cols : 0),
        row: frame.row + (isTop ? frame.rows - rows : 0),
        cols,
        rows,
      };
    };
    const cursor = isLeft === isTop ? 'nwse-resize' : 'nesw-resize';
    return { ...reframing(context, pageIndex, after), at, look: 'square', label: 'Resize a page', cursor };
  });
}

/** Lists the free places beside the current page, each with the spot for its button. */
function freePlaces({ sheet, state: { pageIndex }, pixel }: GolfContext): { place: Block; at: Point }[] {
  const boxes = framesOf(sheet).map(boxOfFrame);
  if (!boxes[pageIndex]) return [];
  const { x, y, width, height } = inset(boxes[pageIndex], -PLUS.away * pixel);
  const middle = middleOf(boxes[pageIndex]);
  const spots = {
    left: { ...middle, x },
    right: { ...middle, x: x + width },
    top: { ...middle, y },
    bottom: { ...middle, y: y + height },
  };
  return SIDES.flatMap((side) => {
    const place = placeBeside(sheet, pageIndex, side);
    return place && !boxes.some((other) => inBox(other, spots[side])) ? { place, at: spots[side] } : [];
  });
}

const addHandles = (context: GolfContext): Handle<Sheet, GolfState>[] =>
  freePlaces(context).map(({ place, at }) => ({
    at,
    label: 'Add a page',
    cursor: 'pointer',
    reach: { mouse: PLUS.radius + 2, touch: PLUS.away },
    guide: outline(place, context.pixel),
    click: () => pageAdded(context, place),
    drag: noEffect,
  }));

function drawPlus({ x, y }: Point, pixel: number): Shape[] {
  const arm = 0.5 * PLUS.radius * pixel;
  return [
    painted(circle({ x, y }, PLUS.radius * pixel), { fill: MARK_COLOR, stroke: WHITE, width: 1.5 * pixel }),
    painted([...segment(x - arm, y, x + arm, y), ...segment(x, y - arm, x, y + arm)], {
      stroke: WHITE,
      width: 2 * pixel,
    }),
  ];
}

export const pages: GolfTool = {
  id: 'pages',
  label: 'Pages',
  key: 'k',
  icon: LayoutDashboard,
  hint: 'Drag a page or its corners. A plus adds a page.',
  options: [],
  keepsAreas: true,
  handles: (context) => [...cornerHandles(context), ...addHandles(context)],
  begin(context, start) {
    const frames = framesOf(context.sheet);
    const under = [...frames.keys()].filter((index) => inBox(boxOfFrame(frames[index]), start));
    // Where pages overlap, the current one is dragged, and a click goes on to the next.
    const current = under.indexOf(context.state.pageIndex);
    if (under.length === 0) return null;
    const click = (): GolfEffect => ({ state: { pageIndex: under[(current + 1) % under.length] } });
    return { ...moving(context, under[Math.max(0, current)], start), click };
  },
  marks(context) {
    const frame = framesOf(context.sheet)[context.state.pageIndex];
    return [
      ...(frame ? haloed(rectangle(boxOfFrame(frame)), MARK_COLOR, 2.5 * context.pixel) : []),
      ...freePlaces(context).flatMap(({ at }) => drawPlus(at, context.pixel)),
    ];
  },
  hover: () => [],
};
