import { FilePlus, FolderOpen } from 'lucide-react';
import type { Command } from '../_ui/commands';
import { showDialog } from '../_ui/notices';
import { NewCourseDialog } from './NewCourseDialog';
import { pickAndOpen } from './open-file';
import type { Router } from './places';

/** The ways to begin, on the home screen and in the File menu. */
export const libraryCommands = (router: Router): Command[] => [
  { id: 'new-course', label: 'New course', icon: FilePlus, run: () => showDialog(<NewCourseDialog />) },
  { id: 'open', label: 'Open a file', icon: FolderOpen, keys: ['mod+o'], run: () => void pickAndOpen(router) },
];
