import { FilePlus, FolderOpen, Target } from 'lucide-react';
import type { Command } from '@/app/_ui/commands';
import { showDialog } from '@/app/_ui/notices';
import { newBoard } from '@/lib/darts/board/board';
import { NewCourseDialog } from './new-course/NewCourseDialog';
import { openDesign, pickAndOpen } from './open-file';
import type { Router } from './routes';

export const openCommand = (router: Router): Command => ({
  id: 'open',
  label: 'Open a file',
  icon: FolderOpen,
  keys: ['mod+o'],
  run: () => void pickAndOpen(router),
});

/** The ways to begin, on the home screen and in the File menu. */
export const libraryCommands = (router: Router): Command[] => [
  { id: 'new-course', label: 'New course', icon: FilePlus, run: () => showDialog(<NewCourseDialog />) },
  {
    id: 'new-board',
    label: 'New darts board',
    icon: Target,
    run: () => void openDesign(router, newBoard('New board')),
  },
  openCommand(router),
];
