import { FolderOpen } from 'lucide-react';
import type { Router } from '@/app/_shell/routes';
import type { NewDesignActions } from '@/app/_shell/sport-screens';
import type { Command } from '@/app/_ui/commands';
import { ALL_SCREENS } from '@/app/sports';
import { pickAndOpen, withFileOpening } from './on-demand';

export const openCommand = (router: Router): Command => ({
  id: 'open',
  label: 'Open a file',
  icon: FolderOpen,
  keys: ['mod+o'],
  run: () => void pickAndOpen(router),
});

/** These are the ways to begin, on the home screen and in the File menu. */
export function libraryCommands(router: Router): Command[] {
  const actions: NewDesignActions = {
    openNewDesign: (design) => void withFileOpening(({ openNewDesign }) => openNewDesign(router, design)),
    pickFile: () => void pickAndOpen(router),
  };
  const newDesigns = ALL_SCREENS.map(([kind, { newDesign }]): Command => {
    const { start, ...look } = newDesign;
    return { ...look, id: `new-${kind}`, run: () => start(actions) };
  });
  return [...newDesigns, openCommand(router)];
}
