import { History, Redo2, Save, Undo2 } from 'lucide-react';
import dynamic from 'next/dynamic';
import { useStore } from 'zustand';
import { offerUndo } from '@/app/_store/undo-offers';
import { saveToFile } from '@/app/_store/work-files';
import { FROM_ANOTHER_TAB, type Workspace } from '@/app/_store/workspace';
import type { Command } from '@/app/_ui/commands';
import { announce, showDialog } from '@/app/_ui/notices';
import type { Work, WorkWithFile } from '@/lib/work/work';

export function useHistoryCommands(workspace: Workspace<Work>): Command[] {
  const { past, future } = useStore(workspace.store, (state) => state.history);
  const [undone, redone] = [past.at(-1)?.label, future.at(-1)?.label];
  const isForeign = undone === FROM_ANOTHER_TAB;
  const undo = (): void => {
    workspace.undo();
    if (isForeign) offerUndo(workspace, 'Undone: the changes from another tab. Earlier versions keeps them.', 'redo');
    else announce(`Undone: ${undone}.`);
  };
  const redo = (): void => {
    workspace.redo();
    announce(`Redone: ${redone}.`);
  };
  return [
    {
      id: 'undo',
      label: isForeign ? 'Undo the changes from another tab' : 'Undo',
      icon: Undo2,
      keys: ['mod+z'],
      // A held key stops short of the other tab's work.
      repeats: !isForeign,
      disabled: past.length === 0,
      run: undo,
    },
    {
      id: 'redo',
      label: 'Redo',
      icon: Redo2,
      keys: ['mod+shift+z', 'mod+y'],
      repeats: true,
      disabled: future.length === 0,
      run: redo,
    },
  ];
}

const VersionsDialog = dynamic(() => import('./VersionsDialog'));

export const versionsCommand = (workspace: Workspace<Work>): Command => ({
  id: 'versions',
  label: 'Earlier versions',
  icon: History,
  run: () => showDialog(<VersionsDialog workspace={workspace} />),
});

export const saveCommand = (workspace: Workspace<WorkWithFile>): Command => ({
  id: 'save',
  label: 'Save a file',
  icon: Save,
  keys: ['mod+s'],
  run: () => void saveToFile(workspace),
});
