import { announce, offer } from '@/app/_ui/notices';
import { type CourseHole, holesOf } from '@/lib/golf/course/holes-of-course';
import { reorderHole } from '@/lib/golf/edit/holes';
import { reorderSheet } from '@/lib/golf/edit/sheets';
import type { GolfEditor } from '../editor';
import { joinCommand } from '../pages/commands';

/** Gives a hole another number. One that is alone on its sheet takes the sheet along. Returns false if it cannot have the number. */
export function moveHole(editor: GolfEditor, from: number, to: number): boolean {
  const holes = holesOf(editor.course);
  const [moved, target] = [holes[from - 1], holes[to - 1]];
  if (!moved || !target || from === to) return false;
  const isAlone = ({ sheetIndex }: CourseHole): boolean => editor.course.sheets[sheetIndex].holes.length === 1;
  if (isAlone(moved) && isAlone(target)) {
    editor.workspace.edit('Reorder holes', (course) => reorderSheet(course, moved.sheetIndex, target.sheetIndex));
    editor.showSheet(target.sheetIndex);
  } else if (moved.sheetIndex === target.sheetIndex) {
    editor.showSheet(moved.sheetIndex);
    editor.editSheet('Reorder holes', (sheet) => reorderHole(sheet, moved.holeIndex, target.holeIndex));
  } else {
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
  editor.set({ owner: target.holeIndex });
  announce(`Hole ${from} is now hole ${to}.`);
  return true;
}
