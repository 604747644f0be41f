import { ArrowLeft, ArrowRight, Copy, FilePlus, Scaling, Trash2 } from 'lucide-react';
import { offerUndo } from '@/app/_store/undo-offers';
import type { Command } from '@/app/_ui/commands';
import { notify, showDialog } from '@/app/_ui/notices';
import { blankSheet, type Sheet } from '@/lib/golf/course/course';
import { insertSheet, removeSheet, reorderSheet, whyNoRoom } from '@/lib/golf/edit/sheets';
import type { GolfEditor } from '../editor';
import { ResizeDialog } from '../panels/ResizeDialog';

export function sheetCommands(editor: GolfEditor): Command[] {
  const { course, sheet, workspace } = editor;
  const index = editor.state.sheetIndex;
  const insert = (label: string, added: Sheet): void => {
    const refusal = whyNoRoom(course, added, added.holes.length);
    if (refusal) notify(refusal);
    else {
      workspace.edit(label, (each) => insertSheet(each, index + 1, added));
      editor.showSheet(index + 1);
    }
  };
  const reorder = (to: number): void => {
    workspace.edit('Reorder sheets', (each) => reorderSheet(each, index, to));
    editor.showSheet(to);
  };
  const remove = (): void => {
    editor.set({ selection: null });
    workspace.edit('Remove a sheet', (each) => removeSheet(each, index));
    offerUndo(workspace, 'The sheet is removed.');
  };
  return [
    { id: 'add-sheet', label: 'Add a sheet', icon: FilePlus, run: () => insert('Add a sheet', blankSheet(sheet)) },
    { id: 'resize', label: 'Resize', icon: Scaling, run: () => showDialog(<ResizeDialog editor={editor} />) },
    { id: 'duplicate', label: 'Duplicate', icon: Copy, run: () => insert('Duplicate a sheet', { ...sheet }) },
    { id: 'earlier', label: 'Move earlier', icon: ArrowLeft, disabled: index === 0, run: () => reorder(index - 1) },
    {
      id: 'later',
      label: 'Move later',
      icon: ArrowRight,
      disabled: index === course.sheets.length - 1,
      run: () => reorder(index + 1),
    },
    { id: 'remove-sheet', label: 'Remove', icon: Trash2, disabled: course.sheets.length === 1, run: remove },
  ];
}
