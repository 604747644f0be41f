/** Adds a workspace to those that are open, from when on it is saved. */
import { parseWork, type Work } from '@/lib/work/work';
import { Autosave } from './autosave';
import { findWorkspace, openWorkspaces } from './open-work';
import type { Rescue } from './rescue-copies';
import { Workspace } from './workspace';

export function register<T extends Work>(workspace: Workspace<T>, revision: number, rescueKey?: string): Workspace<T> {
  const isStored = workspace.store.getState().status !== 'saving';
  openWorkspaces.set(workspace, new Autosave(workspace, isStored ? workspace.work : null, revision, rescueKey));
  return workspace;
}

/** Work that the store has no room for opens as it was left, and goes on trying to be saved. */
export function reopen({ key, save }: Rescue): void {
  const read = parseWork(save.text);
  if (read.ok && !findWorkspace(save.id)) register(new Workspace(save.id, read.value, 'saving'), save.basedOn, key);
}
