import type { Workspace } from '@/app/_store/workspace';
import type { Work } from '@/lib/design/work';

/** Keeps the address pointing at the workspace when its id changes. */
export function followId(workspace: Workspace<Work>): () => void {
  return workspace.store.subscribe(({ id }, before) => {
    if (id === before.id) return;
    const address = new URL(location.href);
    address.searchParams.set('id', id);
    history.replaceState(null, '', address);
  });
}
