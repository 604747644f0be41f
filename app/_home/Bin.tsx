import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { restoreDeleted } from '@/app/_files/on-demand';
import { reportFailure } from '@/app/_shell/store-failures';
import { failureOf } from '@/app/_store/database';
import { DAYS_IN_BIN, destroyWork, setDeleted } from '@/app/_store/library';
import type { LibraryItem } from '@/app/_store/library-items';
import { Button } from '@/app/_ui/Button';
import { closeDialog, offer, showDialog } from '@/app/_ui/notices';

const Dialog = dynamic(() => import('@/app/_ui/Dialog').then((each) => each.Dialog));

const titleOfItem = ({ brief }: LibraryItem): string => (brief.ok ? brief.value.title : 'Unreadable design');

function askToDestroy(item: LibraryItem, reason = ''): void {
  const destroy = (): void => {
    closeDialog();
    destroyWork(item.id).catch(reportFailure);
  };
  showDialog(
    <Dialog title={`Delete “${titleOfItem(item)}” forever?`}>
      <p>{reason}Its earlier versions and its games go with it. This cannot be undone.</p>
      <Button onClick={destroy}>Delete forever</Button>
    </Dialog>,
  );
}

export async function moveToBin(item: LibraryItem): Promise<void> {
  try {
    await setDeleted(item.id, true);
    offer(`“${titleOfItem(item)}” is deleted.`, { label: 'Undo', run: () => void restoreDeleted(item.id) });
  } catch (error) {
    if (failureOf(error) === 'full') askToDestroy(item, 'There is no room to keep it among the deleted designs. ');
    else reportFailure(error);
  }
}

export function Bin({ items }: { items: readonly LibraryItem[] }): ReactNode {
  if (items.length === 0) return null;
  return (
    <details>
      <summary>
        Deleted in the last {DAYS_IN_BIN} days ({items.length})
      </summary>
      <ul className="stack">
        {items.map((item) => (
          <li key={item.id} className="row">
            <span className="ellipsis">{titleOfItem(item)}</span>
            <Button onClick={() => restoreDeleted(item.id)}>Restore</Button>
            <Button look="quiet" onClick={() => askToDestroy(item)}>
              Delete forever
            </Button>
          </li>
        ))}
      </ul>
    </details>
  );
}
