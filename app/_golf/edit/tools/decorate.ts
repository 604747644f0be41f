import { Signpost } from 'lucide-react';
import { haloed } from '@/app/_canvas/marks';
import type { Pointer } from '@/app/_canvas/pointer-input';
import { polygon, polyline, rectangle } from '@/lib/core/drawing/paths';
import type { Shape } from '@/lib/core/drawing/shapes';
import { LIMITS } from '@/lib/core/file/limits';
import { beside } from '@/lib/core/geometry/headings';
import { lengthOfLine } from '@/lib/core/geometry/lines';
import { boxAround, gap, inset, type Point } from '@/lib/core/geometry/plane';
import { contains } from '@/lib/core/hex/grid';
import type { Hex } from '@/lib/core/hex/hex';
import { centerOf, hexUnder } from '@/lib/core/hex/positions';
import { evenSteps } from '@/lib/core/numbers';
import { type Course, type Sheet, tileAt } from '@/lib/golf/course/course';
import {
  type Decoration,
  LABEL_SIZES,
  type Label,
  type MapDrawing,
  picturesOnMaps,
  spotAt,
  usualSizeOf,
} from '@/lib/golf/course/decorations/decorations';
import { halfWidthOf, lineOfDecoration } from '@/lib/golf/course/decorations/lines';
import { wholeLabel } from '@/lib/golf/course/decorations/whole-labels';
import type { MapPalette } from '@/lib/golf/drawing/palette';
import { paletteOf } from '@/lib/golf/drawing/themes';
import {
  addDecorations,
  decorationAt,
  dragged,
  hasRoomFor,
  isOnSheet,
  updateDecoration,
} from '@/lib/golf/edit/decorations';
import { scatteredAlong } from '@/lib/golf/edit/scatter-drawings';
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

const picking = (picked: number): Partial<GolfState> => ({ picked, panel: 'look', isWritingLabel: false });

const limitOf = (kind: Decoration['kind']): string => `A sheet can have at most ${LIMITS.sheetDecorations} ${kind}s.`;

/** Adds a decoration and selects it, or says why there is no place for it. */
export function withNew(before: Sheet, decoration: Decoration): GolfEffect {
  if (!isOnSheet(before, decoration)) return { remark: `That ${decoration.kind} would be off the sheet.` };
  if (!hasRoomFor(before, decoration.kind)) return { remark: limitOf(decoration.kind) };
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

/** A cliff falls away to its right, so it is turned to face the water. */
function facingWater(sheet: Sheet, hexes: readonly Hex[]): readonly Hex[] {
  const line = hexes.map(centerOf);
  const waterAt = (aside: number): number =>
    evenSteps(0, lengthOfLine(line), 8).filter(
      (along) => tileAt(sheet, hexUnder(beside(line, along, aside)))?.wedges[0] === 'water',
    ).length;
  return waterAt(-1.5) > waterAt(1.5) ? hexes.toReversed() : hexes;
}

function drawnBy(stroke: readonly Point[], { sheet, state }: GolfContext): GolfEffect {
  if (state.decorationKind === 'label') {
    const label: Label = { kind: 'label', text: NEW_LABEL, size: LABEL_SIZES.usual, ...labelAlong(stroke), extras: {} };
    return { ...withNew(sheet, label), guide: haloed(polyline(stroke), undefined, 0.04, [0.2, 0.2]) };
  }
  const [style, hexes] = [state.pathStyle, hexesAlong(stroke)];
  if (hexes.length < 2) return { state: { picked: null }, remark: 'Drag along the way that the path should take.' };
  return withNew(sheet, {
    kind: 'path',
    style,
    hexes: style === 'cliff' ? facingWater(sheet, hexes) : hexes,
    extras: {},
  });
}

/** A click puts down one drawing, and a drag of more than its own size scatters them. */
function scatteredBy(stroke: readonly Point[], { course, sheet, state }: GolfContext): GolfEffect {
  const first = newDrawing(figureInHand(course, state), stroke[0]);
  const single = withNew(sheet, first);
  if (!single.document || lengthOfLine(stroke) < first.size) return single;
  const document = addDecorations(sheet, scatteredAlong(sheet, first, stroke));
  return {
    document,
    state: { picked: null },
    remark: hasRoomFor(document, 'drawing') ? undefined : limitOf('drawing'),
  };
}

function putDown(context: GolfContext): GolfGesture {
  const stroke: Point[] = [];
  let effect: GolfEffect = { state: { picked: null } };
  const finishesLabel = context.state.isWritingLabel && context.state.picked !== null;
  return {
    click: finishesLabel ? () => ({ state: { picked: null, isWritingLabel: false } }) : undefined,
    drag(at, start) {
      if (stroke.length === 0 && at !== start) stroke.push(start);
      if (!contains(context.sheet, hexUnder(at))) return effect;
      stroke.push(at);
      effect = (context.state.decorationKind === 'drawing' ? scatteredBy : drawnBy)(stroke, context);
      return effect;
    },
  };
}

/** Outlines a decoration where the map shows it. */
export function outlineOfDecoration(stored: Decoration, sheet: Sheet, { titleFont }: MapPalette): Shape[] {
  const decoration = stored.kind === 'label' ? wholeLabel(stored, sheet, titleFont) : stored;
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
  hover({ course, sheet, state }, at) {
    const decoration = sheet.decorations?.[decorationAt(sheet, at, state.decorationKind)];
    return decoration ? outlineOfDecoration(decoration, sheet, paletteOf(course)) : [];
  },
};
