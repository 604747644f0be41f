import type { Work } from '@/lib/work/work';
import type { Autosave } from './autosave';
import type { Workspace } from './workspace';

/** This holds the work that is open in this tab. It stays open between screens, and so keeps its undo history. */
export const openWorkspaces = new Map<Workspace<Work>, Autosave>();

export const findWorkspace = (id: string): Workspace<Work> | undefined =>
  [...openWorkspaces.keys()].find((workspace) => workspace.id === id);
