import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import type { Workspace } from '@/app/_store/workspace';
import type { Design } from '@/lib/design/sports';

export const WorkspaceContext = createContext<Workspace | null>(null);

export const useWorkspace = (): Workspace => useContext(WorkspaceContext) as Workspace;

/** The design as a gesture in progress shows it. */
export const usePreview = <T extends Design>(workspace: Workspace<T>): T =>
  useStore(workspace.store, (state) => state.preview ?? state.history.present);

/** Makes one helper for each workspace, so that a screen is as it was left when the user comes back. */
export function perWorkspace<T extends Design, Helper>(
  make: (workspace: Workspace<T>) => Helper,
): (workspace: Workspace<T>) => Helper {
  const made = new WeakMap<Workspace<T>, Helper>();
  return (workspace) => {
    if (!made.has(workspace)) made.set(workspace, make(workspace));
    return made.get(workspace) as Helper;
  };
}
