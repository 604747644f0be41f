import { FilePlus, FolderOpen, Target } from 'lucide-react';
import { newBoard } from '@/lib/darts/board';
import type { Command } from '../_ui/commands';
import { showDialog } from '../_ui/notices';
import { NewCourseDialog } from './NewCourseDialog';
import { openDesign, pickAndOpen } from './open-file';
import type { Router } from './places';

/** The ways to begin, on the home screen and in the File menu. */
export const libraryCommands = (router: Router): Command[] => [
  { id: 'new-course', label: 'New course', icon: FilePlus, run: () => showDialog(<NewCourseDialog />) },
  { id: 'new-board', label: 'New darts board', icon: Target, run: () => openDesign(router, newBoard('New board')) },
  { id: 'open', label: 'Open a file', icon: FolderOpen, keys: ['mod+o'], run: () => void pickAndOpen(router) },
];
