import { Hand, MousePointer2 } from 'lucide-react';
import { haloed } from '@/app/_canvas/marks';
import type { Pointer } from '@/app/_canvas/pointer-input';
import { polygon } from '@/lib/core/drawing/paths';
import { gap, type Point } from '@/lib/core/geometry/plane';
import type { Hex } from '@/lib/core/hex/hex';
import { hexUnder } from '@/lib/core/hex/positions';
import { moveFloating } from '@/lib/golf/edit/floating';
import { hexesInPolygon, hexesOfOwner, ownerAt, sameTerrainAround } from '@/lib/golf/edit/picking';
import { floatingOf, landed } from '../selection';
import type { GolfState, Selection } from '../state';
import { dragDecoration } from './decorate';
import { dragPiece } from './pieces';
import { always, type GolfContext, type GolfEffect, type GolfGesture, type GolfTool } from './tool';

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

function moveSelection({ sheet }: GolfContext, selection: Selection, start: Pointer): GolfGesture {
  const floating = floatingOf(sheet, selection);
  const from = hexUnder(start);
  return {
    drag: (at) =>
      hexUnder(at) === from ? { state: { selection } } : landed(moveFloating(floating, from, hexUnder(at))),
  };
}

function pick({ sheet, state }: GolfContext, start: Pointer): GolfGesture {
  const kept = [...(start.shift || start.alt ? (state.selection?.hexes ?? []) : [])];
  const selecting = (picked: Iterable<Hex>, more: Partial<GolfState> = {}): GolfEffect => {
    const chosen = new Set(picked);
    const hexes = new Set(start.alt ? kept.filter((hex) => !chosen.has(hex)) : [...kept, ...chosen]);
    return { state: { selection: hexes.size > 0 ? { hexes } : null, picked: null, ...more } };
  };
  if (state.selectMode === 'terrain' || state.selectMode === 'hole') {
    const owner = state.selectMode === 'hole' ? ownerAt(sheet, hexUnder(start)) : null;
    const hexes = state.selectMode === 'terrain' ? sameTerrainAround(sheet, hexUnder(start)) : [];
    return always(owner === null ? selecting(hexes) : selecting(hexesOfOwner(sheet, owner), { owner }));
  }
  const lasso: Point[] = [start];
  return {
    drag(at) {
      if (gap(lasso[lasso.length - 1], at) > LASSO_SPACING) lasso.push(at);
      if (lasso.length === 1) return selecting([]);
      const outline = state.selectMode === 'lasso' ? lasso : rectangleOf(start, at);
      return {
        ...selecting(hexesInPolygon(sheet, outline)),
        guide: haloed(polygon(outline), undefined, 0.04, [0.2, 0.2]),
      };
    },
  };
}

export const select: GolfTool = {
  id: 'select',
  label: 'Select and move',
  key: 'v',
  icon: MousePointer2,
  hint: 'Drag tees, cups, markers, labels, drawings or a selection. Shift adds, Alt takes away.',
  options: ['select'],
  begin(context, start) {
    const { selection, selectMode } = context.state;
    if (start.shift || start.alt) return pick(context, start);
    if (selection?.hexes.has(hexUnder(start))) return moveSelection(context, selection, start);
    const drag = dragPiece(context.sheet, start) ?? dragDecoration(context.sheet, start);
    return (selectMode === 'hole' ? null : drag) ?? pick(context, start);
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
