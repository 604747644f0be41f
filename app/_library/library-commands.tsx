import { FilePlus, FolderOpen, Target } from 'lucide-react';
import dynamic from 'next/dynamic';
import type { Router } from '@/app/_shell/routes';
import type { Command } from '@/app/_ui/commands';
import { showDialog } from '@/app/_ui/notices';
import { newBoard } from '@/lib/darts/board/board';
import { pickAndOpen, withOpener } from './on-demand';

const NewCourseDialog = dynamic(() =>
  import('@/app/_golf/new-course/NewCourseDialog').then((each) => each.NewCourseDialog),
);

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
    run: () => void withOpener(({ openDesign }) => openDesign(router, newBoard('New board'))),
  },
  openCommand(router),
];
