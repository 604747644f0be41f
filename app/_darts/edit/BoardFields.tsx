import type { ReactNode } from 'react';
import { useWork } from '@/app/_store/use-work';
import type { Workspace } from '@/app/_store/workspace';
import { choicesOf } from '@/app/_ui/choices';
import { NumberField, Select } from '@/app/_ui/fields';
import { BOARD_THEMES, type Board } from '@/lib/darts/board/board';
import { DIE_MM } from '@/lib/darts/board/file';

/** Shows the fields that apply to rings and shapes alike. */
export function BoardFields({ workspace }: { workspace: Workspace<Board> }): ReactNode {
  const board = useWork(workspace);
  return (
    <div className="pair">
      <Select
        label="Theme"
        value={board.theme}
        choices={choicesOf(BOARD_THEMES)}
        onChange={(theme) => workspace.edit('Change the theme', (each) => ({ ...each, theme }))}
      />
      <NumberField
        label="Die, mm"
        min={DIE_MM.least}
        max={DIE_MM.most}
        step={0.5}
        value={board.dieMm}
        onChange={(dieMm) => workspace.edit('Resize the die', (each) => ({ ...each, dieMm }), 'die')}
      />
    </div>
  );
}
