import { announce, offer } from '@/app/_ui/notices';
import { holesOf } from '@/lib/golf/course/holes-of-course';
import { reorderHole } from '@/lib/golf/edit/holes';
import type { GolfEditor } from '../editor';
import { joinCommand } from '../pages/commands';

/** Gives a hole another number. Returns false if it cannot have it, as a hole stays on its sheet. */
export function moveHole(editor: GolfEditor, from: number, to: number): boolean {
  const holes = holesOf(editor.course);
  const [moved, target] = [holes[from - 1], holes[to - 1]];
  if (!moved || !target || from === to) return false;
  if (moved.sheetIndex !== target.sheetIndex) {
    const join = joinCommand(editor);
    const run = (): void => {
      const before = editor.course;
      join.run();
      if (editor.course !== before) moveHole(editor, from, to);
    };
    offer(`Holes ${from} and ${to} are on different sheets. In one landscape, holes can be played in any order.`, {
      label: 'Join the sheets and move it',
      run,
    });
    return false;
  }
  editor.showSheet(moved.sheetIndex);
  editor.editSheet('Reorder holes', (sheet) => reorderHole(sheet, moved.holeIndex, target.holeIndex));
  editor.set({ owner: target.holeIndex });
  announce(`Hole ${from} is now hole ${to}.`);
  return true;
}
