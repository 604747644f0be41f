import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import type { Workspace } from '@/app/_store/workspace';
import type { Design } from '@/lib/work/sports';

export const WorkspaceContext = createContext<Workspace | null>(null);

export const useWorkspace = (): Workspace => useContext(WorkspaceContext) as Workspace;

/** Returns the design as a gesture in progress shows it. */
export const usePreview = <T extends Design>(workspace: Workspace<T>): T =>
  useStore(workspace.store, (state) => state.preview ?? state.history.present);
