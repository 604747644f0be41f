import { useStore } from 'zustand';
import type { Work } from '@/lib/work/work';
import type { Workspace } from './workspace';

/** Returns the work as of the last finished edit. */
export const useWork = <T extends Work>(workspace: Workspace<T>): T =>
  useStore(workspace.store, (state) => state.history.present);
