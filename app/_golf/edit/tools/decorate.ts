import { Signpost } from 'lucide-react';
import { haloed } from '@/app/_canvas/marks';
import type { Pointer } from '@/app/_canvas/pointer-input';
import { polygon, polyline, rectangle } from '@/lib/core/drawing/paths';
import type { Shape } from '@/lib/core/drawing/shapes';
import { LIMITS } from '@/lib/core/file/limits';
import { boxAround, gap, inset, type Point } from '@/lib/core/geometry/plane';
import { contains } from '@/lib/core/hex/grid';
import { hexUnder } from '@/lib/core/hex/positions';
import type { Course, Sheet } from '@/lib/golf/course/course';
import {
  type Decoration,
  LABEL_SIZES,
  type MapDrawing,
  picturesOnMaps,
  spotAt,
  usualSizeOf,
} from '@/lib/golf/course/decorations/decorations';
import { halfWidthOf, lineOfDecoration } from '@/lib/golf/course/decorations/lines';
import {
  addDecorations,
  decorationAt,
  dragged,
  hasRoomFor,
  isOnSheet,
  updateDecoration,
} from '@/lib/golf/edit/decorations';
import { hexesAlong, labelAlong } from '@/lib/golf/edit/strokes';
import { FIRST_STATE, type GolfState } from '../state';
import type { GolfContext, GolfEffect, GolfGesture, GolfTool } from './tool';

export const NEW_LABEL = 'Label';

/** A click that slips by less than this, in hexes, moves nothing. */
const SLIP = 0.15;

export const newDrawing = (figure: MapDrawing['figure'], at: Point): MapDrawing => ({
  kind: 'drawing',
  figure,
  ...spotAt(at),
  size: usualSizeOf(figure),
  turn: 0,
  isMirrored: false,
  extras: {},
});

/** A picture that has left the course is not put down again unasked, as the file may have no room for it. */
export function figureInHand({ sheets }: Course, { figure }: Pick<GolfState, 'figure'>): MapDrawing['figure'] {
  const isThere = typeof figure === 'string' || picturesOnMaps(sheets).some(({ source }) => source === figure.source);
  return isThere ? figure : FIRST_STATE.figure;
}

const picking = (picked: number): Partial<GolfState> => ({ picked, panel: 'look' });

/** Adds a decoration and selects it, or says why there is no place for it. */
export function withNew(before: Sheet, decoration: Decoration): GolfEffect {
  const word = decoration.kind;
  if (!isOnSheet(before, decoration)) return { remark: `That ${word} would be off the sheet.` };
  if (!hasRoomFor(before, decoration.kind))
    return { remark: `A sheet can have at most ${LIMITS.sheetDecorations} ${word}s.` };
  const sheet = addDecorations(before, [decoration]);
  return { document: sheet, state: picking(sheet.decorations?.lastIndexOf(decoration) ?? 0) };
}

/** Selects and drags the decoration under the pointer. Returns null if there is none. */
export function dragDecoration(sheet: Sheet, start: Pointer, kind?: Decoration['kind']): GolfGesture | null {
  const index = decorationAt(sheet, start, kind);
  if (index < 0) return null;
  let moved = sheet;
  return {
    drag(at) {
      const next = updateDecoration(sheet, index, (decoration) => dragged(decoration, start, at));
      if (gap(start, at) < SLIP) moved = sheet;
      else if (next !== sheet || hexUnder(at) === hexUnder(start)) moved = next;
      return { document: moved, state: picking(index) };
    },
  };
}

function drawnBy(stroke: readonly Point[], { course, state }: GolfContext): Decoration | null {
  if (state.decorationKind === 'drawing') return newDrawing(figureInHand(course, state), stroke[stroke.length - 1]);
  if (state.decorationKind === 'label')
    return { kind: 'label', text: NEW_LABEL, size: LABEL_SIZES.usual, ...labelAlong(stroke), extras: {} };
  const hexes = hexesAlong(stroke);
  return hexes.length > 1 ? { kind: 'path', style: state.pathStyle, hexes, extras: {} } : null;
}

function putDown(context: GolfContext): GolfGesture {
  const stroke: Point[] = [];
  let effect: GolfEffect = { state: { picked: null } };
  return {
    drag(at) {
      if (!contains(context.sheet, hexUnder(at))) return effect;
      stroke.push(at);
      const decoration = drawnBy(stroke, context);
      effect = decoration
        ? withNew(context.sheet, decoration)
        : { state: { picked: null }, remark: 'Drag along the way that the path should take.' };
      return decoration?.kind === 'label'
        ? { ...effect, guide: haloed(polyline(stroke), undefined, 0.04, [0.2, 0.2]) }
        : effect;
    },
  };
}

export function outlineOfDecoration(decoration: Decoration): Shape[] {
  const line = lineOfDecoration(decoration);
  const box = inset(boxAround(line), -halfWidthOf(decoration) - 0.15);
  return haloed(decoration.kind === 'drawing' ? polygon(line) : rectangle(box, 0.2), undefined, 0.05, [0.2, 0.15]);
}

export const decorate: GolfTool = {
  id: 'decorate',
  label: 'Decorate',
  key: 'd',
  icon: Signpost,
  hint: 'Labels, paths and drawings never change play. Drag one to move it.',
  options: ['decoration'],
  keepsAreas: true,
  begin: (context, start) => dragDecoration(context.sheet, start, context.state.decorationKind) ?? putDown(context),
  hover({ sheet, state }, at) {
    const decoration = sheet.decorations?.[decorationAt(sheet, at, state.decorationKind)];
    return decoration ? outlineOfDecoration(decoration) : [];
  },
};
