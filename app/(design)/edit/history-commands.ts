import { Redo2, Undo2 } from 'lucide-react';
import { useStore } from 'zustand';
import type { Workspace } from '@/app/_store/workspace';
import type { Command } from '@/app/_ui/commands';
import { announce } from '@/app/_ui/notices';

export function useHistoryCommands(workspace: Workspace): Command[] {
  const { past, future } = useStore(workspace.store, (state) => state.history);
  const run = (way: 'undo' | 'redo', label?: string) => (): void => {
    workspace[way]();
    announce(`${way === 'undo' ? 'Undone' : 'Redone'}: ${label}.`);
  };
  return [
    {
      id: 'undo',
      label: 'Undo',
      icon: Undo2,
      keys: ['mod+z'],
      disabled: past.length === 0,
      run: run('undo', past.at(-1)?.label),
    },
    {
      id: 'redo',
      label: 'Redo',
      icon: Redo2,
      keys: ['mod+shift+z', 'mod+y'],
      disabled: future.length === 0,
      run: run('redo', future.at(-1)?.label),
    },
  ];
}
