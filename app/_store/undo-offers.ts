import { notify, offer } from '@/app/_ui/notices';
import { type Work, writeWork } from '@/lib/work/work';
import { transact } from './database';
import { keepVersion } from './versions';
import type { Workspace } from './workspace';

/** Reports the last step with a button that reverses it. The offer ends with the next change, which it would hit instead. */
export function offerUndo(workspace: Workspace<Work>, message: string, way: 'undo' | 'redo' = 'undo'): void {
  const withdraw = offer(message, { label: way === 'undo' ? 'Undo' : 'Redo', run: () => workspace[way]() });
  const stop = workspace.store.subscribe((now, before) => {
    if (now.history === before.history) return;
    stop();
    withdraw();
  });
}

/** Makes an edit that takes something away. What was there is also kept as a version, because a reload ends Undo. */
export function removeWithUndo(workspace: Workspace<Work>, edit: () => void, message: string): void {
  const version = { id: workspace.id, savedAt: Date.now(), text: writeWork(workspace.work) };
  transact((stores) => keepVersion(stores, version, true)).catch(() =>
    notify('This browser could not keep an earlier version, so only Undo brings that back.'),
  );
  edit();
  offerUndo(workspace, message);
}
