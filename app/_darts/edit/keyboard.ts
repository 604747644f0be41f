import type { KeyboardEvent } from 'react';
import { shifting } from '@/lib/core/geometry/moves';
import { plus } from '@/lib/core/geometry/plane';
import { CENTER } from '@/lib/darts/board/board';
import { moveAreas } from '@/lib/darts/edit/areas';
import { moveCorner } from '@/lib/darts/edit/corners';
import { nudged } from '../board-marks';
import type { DartsEditor } from './editor';
import { dieOn } from './sample-die';
import { selectedCorners, withCorners } from './tools/points';

/** The arrows move the selected point, or else the selected shapes, or else the die. */
export function moveWithArrows(editor: DartsEditor, event: KeyboardEvent): void {
  const { board, state } = editor.context;
  const by = nudged(board, CENTER, event);
  if (!by || editor.workspace.store.getState().preview) return;
  event.preventDefault();
  const { selection, corner } = state;
  if (corner) {
    const corners = selectedCorners(board, state);
    const moved = moveCorner(corners, corner, 'at', plus(corners[corner.loop][corner.corner].at, by));
    editor.apply(
      'Move a point',
      { document: withCorners(board, state, moved) },
      `point ${selection} ${corner.loop} ${corner.corner}`,
    );
  } else if (selection.length > 0) {
    editor.apply('Move a shape', { document: moveAreas(board, selection, shifting(by)) }, `move ${selection}`);
  } else {
    const die = dieOn(board, state.die);
    editor.set({ die: { ...die, ...plus(die, by) } });
  }
}
