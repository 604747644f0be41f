import { Signpost } from 'lucide-react';
import { haloed } from '@/app/_stage/marks';
import type { Pointer } from '@/app/_stage/pointer-input';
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
  type Ornament,
  picturesOnMaps,
  spotAt,
  usualSizeOf,
} from '@/lib/golf/course/decorations/decorations';
import { halfWidthOf, lineOfOrnament } from '@/lib/golf/course/decorations/lines';
import { addOrnaments, dragged, hasRoomFor, isOnSheet, ornamentAt, updateOrnament } from '@/lib/golf/edit/decorations';
import { hexesAlong, labelAlong } from '@/lib/golf/edit/strokes';
import { FIRST_STATE, type GolfState, ORNAMENT_WORDS } from '../state';
import type { GolfContext, GolfEffect, GolfGesture, GolfTool } from './tool';

export const NEW_LABEL = 'Label';

/** A click that slips by less than this, in hexes, moves nothing. */
const SLIP = 0.15;

export const newDecoration = (figure: Decoration['figure'], at: Point): Decoration => ({
  kind: 'decoration',
  figure,
  ...spotAt(at),
  size: usualSizeOf(figure),
  turn: 0,
  isMirrored: false,
  extras: {},
});

/** A picture that has left the course is not put down again unasked, as the file may have no room for it. */
export function figureInHand({ sheets }: Course, { figure }: Pick<GolfState, 'figure'>): Decoration['figure'] {
  const isThere = typeof figure === 'string' || picturesOnMaps(sheets).some(({ source }) => source === figure.source);
  return isThere ? figure : FIRST_STATE.figure;
}

const picking = (picked: number): Partial<GolfState> => ({ picked, panel: 'look' });

/** Adds an ornament and selects it, or says why there is no place for it. */
export function withNew(before: Sheet, ornament: Ornament): GolfEffect {
  const word = ORNAMENT_WORDS[ornament.kind];
  if (!isOnSheet(before, ornament)) return { remark: `That ${word} would be off the sheet.` };
  if (!hasRoomFor(before, ornament.kind))
    return { remark: `A sheet can have at most ${LIMITS.sheetOrnaments} ${word}s.` };
  const sheet = addOrnaments(before, [ornament]);
  return { document: sheet, state: picking(sheet.ornaments?.lastIndexOf(ornament) ?? 0) };
}

/** Selects and drags the ornament under the pointer. Returns null if there is none. */
export function dragOrnament(sheet: Sheet, start: Pointer, kind?: Ornament['kind']): GolfGesture | null {
  const index = ornamentAt(sheet, start, kind);
  if (index < 0) return null;
  let moved = sheet;
  return {
    drag(at) {
      const next = updateOrnament(sheet, index, (ornament) => dragged(ornament, start, at));
      if (gap(start, at) < SLIP) moved = sheet;
      else if (next !== sheet || hexUnder(at) === hexUnder(start)) moved = next;
      return { document: moved, state: picking(index) };
    },
  };
}

function drawnBy(stroke: readonly Point[], { course, state }: GolfContext): Ornament | null {
  if (state.ornamentKind === 'decoration') return newDecoration(figureInHand(course, state), stroke[stroke.length - 1]);
  if (state.ornamentKind === 'label')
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
      const ornament = drawnBy(stroke, context);
      effect = ornament
        ? withNew(context.sheet, ornament)
        : { state: { picked: null }, remark: 'Drag along the way that the path should take.' };
      return ornament?.kind === 'label'
        ? { ...effect, guide: haloed(polyline(stroke), undefined, 0.04, [0.2, 0.2]) }
        : effect;
    },
  };
}

export function outlineOfOrnament(ornament: Ornament): Shape[] {
  const line = lineOfOrnament(ornament);
  const box = inset(boxAround(line), -halfWidthOf(ornament) - 0.15);
  return haloed(ornament.kind === 'decoration' ? polygon(line) : rectangle(box, 0.2), undefined, 0.05, [0.2, 0.15]);
}

export const decorate: GolfTool = {
  id: 'decorate',
  label: 'Decorate',
  key: 'd',
  icon: Signpost,
  hint: 'Labels, paths and drawings never change play. Drag one to move it.',
  options: ['ornament'],
  keepsAreas: true,
  begin: (context, start) => dragOrnament(context.sheet, start, context.state.ornamentKind) ?? putDown(context),
  hover({ sheet, state }, at) {
    const ornament = sheet.ornaments?.[ornamentAt(sheet, at, state.ornamentKind)];
    return ornament ? outlineOfOrnament(ornament) : [];
  },
};
