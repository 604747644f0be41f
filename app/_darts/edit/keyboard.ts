import type { KeyboardEvent } from 'react';
import { plus } from '@/lib/core/geometry/plane';
import { CENTER } from '@/lib/darts/board/board';
import { moveAreas, shifting } from '@/lib/darts/edit/areas';
import { moveCorner } from '@/lib/darts/edit/corners';
import { nudged } from '../board-marks';
import type { Desk } from './desk';
import { dieOn } from './sample-die';
import { chosenCorners, withCorners } from './tools/points';

/** The arrows move the point that is held, or else the chosen shapes, or else the die. */
export function moveWithArrows(desk: Desk, event: KeyboardEvent): void {
  const { board, state, workspace } = desk;
  const by = nudged(board, CENTER, event);
  if (!by || workspace.store.getState().draft) return;
  event.preventDefault();
  const { chosen, corner } = state;
  if (corner) {
    const corners = chosenCorners(board, state);
    const moved = moveCorner(corners, corner, 'at', plus(corners[corner.loop][corner.corner].at, by));
    desk.apply(
      'Move a point',
      { board: withCorners(board, state, moved) },
      `point ${chosen} ${corner.loop} ${corner.corner}`,
    );
  } else if (chosen.length > 0) {
    desk.apply('Move a shape', { board: moveAreas(board, chosen, shifting(by)) }, `move ${chosen}`);
  } else {
    const die = dieOn(board, state.die);
    desk.set({ die: { ...die, ...plus(die, by) } });
  }
}
