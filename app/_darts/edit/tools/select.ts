import { MousePointer2 } from 'lucide-react';
import { MARK_COLOR } from '@/app/_canvas/marks';
import type { Pointer } from '@/app/_canvas/pointer-input';
import { noEffect } from '@/app/_editor/gesture';
import { reachOf } from '@/app/_editor/handles';
import { circle } from '@/lib/core/drawing/paths';
import { painted } from '@/lib/core/drawing/shapes';
import { shifting } from '@/lib/core/geometry/moves';
import { bearing, gap, minus, plus } from '@/lib/core/geometry/plane';
import { nearest } from '@/lib/core/numbers';
import { CENTER, type DrawnArea, drawnAreasOf, isDrawn, type Sector } from '@/lib/darts/board/board';
import { areaAt, faceOf, isShowing } from '@/lib/darts/board/faces';
import { isInOutline } from '@/lib/darts/board/outline';
import { moveAreas, toggled } from '@/lib/darts/edit/areas';
import { setRadius, turnRing } from '@/lib/darts/edit/rings';
import { dieOn } from '../sample-die';
import { drawSelection, selectionHandles } from './frame';
import type { DartsContext, DartsGesture, DartsTool } from './tool';

function dragDie({ board, state }: DartsContext, start: Pointer): DartsGesture | null {
  const die = dieOn(board, state.die);
  if (gap(start, die) > board.dieMm * 0.65) return null;
  return {
    cursor: 'move',
    click: noEffect,
    drag: (at) => ({ state: { die: { ...die, ...plus(die, minus(at, start)) } } }),
  };
}

/** Shift adds the shape to the selection, and keeps a move level or upright. A click on the selected shape opens its score. */
function dragShape({ board, state }: DartsContext, start: Pointer, index: number): DartsGesture {
  const isSelected = state.selection.includes(index);
  const selection = isSelected ? state.selection : toggled(start.shift ? state.selection : [], index);
  return {
    label: 'Move a shape',
    cursor: 'move',
    drag(at) {
      const { x, y } = minus(at, start);
      const by = !at.shift ? { x, y } : Math.abs(x) > Math.abs(y) ? { x, y: 0 } : { x: 0, y };
      return { document: moveAreas(board, selection, shifting(by)), state: { selection } };
    },
    click() {
      if (start.shift) return { state: { selection: toggled(state.selection, index) } };
      return { state: { selection: [index], typed: isSelected && selection.length === 1 ? { area: index } : null } };
    },
  };
}

function dragRings(context: DartsContext, start: Pointer, sector: Sector | null): DartsGesture | null {
  const { board, pixel } = context;
  const click: DartsGesture['click'] = () => ({ state: { selection: [], typed: sector } });
  const miss = (ring: number): number => Math.abs(gap(start, CENTER) - board.rings[ring].outerMm);
  const line = nearest([...board.rings.keys()], miss, reachOf(start, context.pixel));
  if (line !== null) {
    return {
      label: 'Resize a ring',
      cursor: 'nesw-resize',
      guide: [painted(circle(CENTER, board.rings[line].outerMm), { stroke: MARK_COLOR, width: 5 * pixel })],
      drag: (at) => ({ document: setRadius(board, line, Math.round(gap(at, CENTER))) }),
      click,
    };
  }
  if (!sector) return null;
  const { scores, turnDeg } = board.rings[sector.ring];
  const drag: DartsGesture['drag'] = (at) =>
    scores.length > 1
      ? { document: turnRing(board, sector.ring, Math.round(turnDeg + bearing(at) - bearing(start))) }
      : {};
  return { label: 'Turn a ring', cursor: 'pointer', drag, click };
}

function isHidden({ laidOut }: DartsContext, drawn: DrawnArea): boolean {
  const area = laidOut ? drawnAreasOf(laidOut).indexOf(drawn) : -1;
  return laidOut !== null && area >= 0 && !isShowing(faceOf(laidOut, { area }));
}

function begin(context: DartsContext, at: Pointer): DartsGesture | null {
  const { board, state } = context;
  const die = dragDie(context, at);
  if (die) return die;
  // A shape that was selected in the list has to come out from under the others.
  const areas = drawnAreasOf(board);
  const hidden = state.selection.find((area) => isInOutline(areas[area], at) && isHidden(context, areas[area]));
  const area = hidden === undefined ? areaAt(board, at) : { area: hidden };
  return area && isDrawn(area) ? dragShape(context, at, area.area) : dragRings(context, at, area);
}

export const SELECT: DartsTool = {
  id: 'select',
  label: 'Select and move',
  key: 'v',
  icon: MousePointer2,
  handles: selectionHandles,
  begin,
  marks: drawSelection,
  confirm: ({ board, state: { selection, die } }) => ({
    state: { typed: selection.length > 0 ? { area: selection[0] } : areaAt(board, dieOn(board, die)) },
  }),
};
