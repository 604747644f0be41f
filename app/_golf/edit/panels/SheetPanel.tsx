import { ArrowLeft, ArrowRight, Copy, Ellipsis, FilePlus, Scaling, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { offerUndo } from '@/app/_store/undo-offers';
import { Button, CommandButton } from '@/app/_ui/Button';
import type { Command } from '@/app/_ui/commands';
import { type Choice, Select } from '@/app/_ui/fields';
import { Menu } from '@/app/_ui/Menu';
import { notify, showDialog } from '@/app/_ui/notices';
import { count } from '@/lib/core/words';
import { blankSheet, type Sheet, sheetTitle } from '@/lib/golf/course/course';
import { insertSheet, removeSheet, reorderSheet, whyNoRoom } from '@/lib/golf/edit/sheets';
import { useCourse, useEditor, useEditorState, useSheet } from '../context';
import type { GolfEditor } from '../editor';
import { HexSize } from './HexSize';
import { ResizeDialog } from './ResizeDialog';

function sheetCommands(editor: GolfEditor): Command[] {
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

export function SheetPanel(): ReactNode {
  const editor = useEditor();
  const choices = useCourse().sheets.map(
    (sheet, index): Choice<number> => [index, `${sheetTitle(sheet, index)} · ${count(sheet.holes.length, 'hole')}`],
  );
  const [add, ...others] = sheetCommands(editor);
  return (
    <section aria-label="Sheet">
      <div className="row">
        <div className="grow">
          <Select
            label="Sheet"
            hideLabel
            value={useEditorState('sheetIndex')}
            choices={choices}
            onChange={(index) => editor.showSheet(index)}
          />
        </div>
        <CommandButton command={add} />
        <Menu sections={[others]}>
          <Button icon={Ellipsis} look="quiet" aria-label="More for this sheet" />
        </Menu>
      </div>
      <HexSize course={useCourse()} sheet={useSheet()} />
    </section>
  );
}
