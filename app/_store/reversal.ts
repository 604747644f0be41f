import { offer } from '@/app/_ui/notices';
import type { Work } from '@/lib/design/work';
import type { Workspace } from './workspace';
import { checkpoint } from './workspaces';

/** Tells of the step just made, with a button that reverses it. The offer ends with the next change, which it would hit instead. */
export function offerToReverse(workspace: Workspace<Work>, message: string, way: 'undo' | 'redo' = 'undo'): void {
  const withdraw = offer(message, { label: way === 'undo' ? 'Undo' : 'Redo', run: () => workspace[way]() });
  const stop = workspace.store.subscribe((now, before) => {
    if (now.history === before.history) return;
    stop();
    withdraw();
  });
}

/** An edit that takes something away. What was there stays among the earlier versions, where a reload cannot end it as it ends Undo. */
export async function removeReversibly(workspace: Workspace<Work>, edit: () => void, message: string): Promise<void> {
  await checkpoint(workspace);
  edit();
  offerToReverse(workspace, message);
}
