import { Hand, MousePointer2 } from 'lucide-react';
import { haloed } from '@/app/_canvas/marks';
import type { Pointer } from '@/app/_canvas/pointer-input';
import { polygon } from '@/lib/core/drawing/paths';
import { gap, type Point } from '@/lib/core/geometry/plane';
import type { Hex } from '@/lib/core/hex/hex';
import { hexUnder } from '@/lib/core/hex/positions';
import { moveFloating } from '@/lib/golf/edit/floating';
import { hexesInPolygon } from '@/lib/golf/edit/picking';
import { heldHandles, heldMarks, takeGround, takePiece } from '../reshape/take';
import { floatingOf, landed } from '../selection';
import { NOTHING_SELECTED, type Selection } from '../state';
import { dragDecoration } from './decorate';
import { dragPiece } from './pieces';
import type { GolfContext, GolfEffect, GolfGesture, GolfTool } from './tool';

const LASSO_SPACING = 0.3;

/** This lets a rectangle take in the hexes whose middles it runs through. */
const RECTANGLE_SLACK = 0.05;

function rectangleOf(from: Point, to: Point): Point[] {
  const [left, right] = [Math.min(from.x, to.x) - RECTANGLE_SLACK, Math.max(from.x, to.x) + RECTANGLE_SLACK];
  const [top, bottom] = [Math.min(from.y, to.y) - RECTANGLE_SLACK, Math.max(from.y, to.y) + RECTANGLE_SLACK];
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}

/** A click gives the handles to what lies there, such as a hole that has just been pasted. */
function moveSelection(context: GolfContext, selection: Selection, start: Pointer): GolfGesture {
  const floating = floatingOf(context.sheet, selection);
  const from = hexUnder(start);
  const moving: GolfGesture = {
    drag: (at) =>
      hexUnder(at) === from ? { state: { selection } } : landed(moveFloating(floating, from, hexUnder(at))),
  };
  return { ...moving, click: () => takeGround(context, start, moving)?.click?.() ?? {} };
}

/** Draws a rectangle or a lasso. A click selects nothing. */
function pick({ sheet, state }: GolfContext, start: Pointer): GolfGesture {
  const kept = [...(start.shift || start.alt ? (state.selection?.hexes ?? []) : [])];
  const selecting = (picked: Iterable<Hex>): GolfEffect => {
    const chosen = new Set(picked);
    const hexes = new Set(start.alt ? kept.filter((hex) => !chosen.has(hex)) : [...kept, ...chosen]);
    return { state: { ...NOTHING_SELECTED, selection: hexes.size > 0 ? { hexes } : null } };
  };
  const lasso: Point[] = [start];
  return {
    drag(at) {
      if (gap(lasso[lasso.length - 1], at) > LASSO_SPACING) lasso.push(at);
      const outline = state.selectMode === 'lasso' ? lasso : rectangleOf(start, at);
      return {
        ...selecting(hexesInPolygon(sheet, outline)),
        guide: haloed(polygon(outline), undefined, 0.04, [0.2, 0.2]),
      };
    },
    click: () => selecting([]),
  };
}

export const select: GolfTool = {
  id: 'select',
  label: 'Select and move',
  key: 'v',
  icon: MousePointer2,
  hint: 'Click a hole, a bunker, a pond or a wood, and drag its handles.',
  options: ['select'],
  keepsAreas: true,
  handles: heldHandles,
  marks: heldMarks,
  begin(context, start) {
    const { sheet, state } = context;
    const picking = pick(context, start);
    if (start.shift || start.alt) return picking;
    if (state.selection?.hexes.has(hexUnder(start))) return moveSelection(context, state.selection, start);
    return (
      takePiece(context, start) ??
      dragPiece(sheet, start) ??
      dragDecoration(sheet, start) ??
      takeGround(context, start, picking) ??
      picking
    );
  },
};

export const pan: GolfTool = {
  id: 'pan',
  label: 'Pan',
  key: 'h',
  icon: Hand,
  hint: 'Drag to look around. Ctrl+wheel zooms.',
  options: [],
  hover: () => [],
};
