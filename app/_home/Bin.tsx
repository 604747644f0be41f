import type { ReactNode } from 'react';
import { restoreDeleted } from '@/app/_library/on-demand';
import { reportFailure } from '@/app/_shell/store-failures';
import { failureOf } from '@/app/_store/database';
import { DAYS_IN_BIN, destroyDesign, setDeleted } from '@/app/_store/library';
import type { Entry } from '@/app/_store/use-own-work';
import { Button } from '@/app/_ui/Button';
import { Dialog } from '@/app/_ui/Dialog';
import { closeDialog, offer, showDialog } from '@/app/_ui/notices';
import { titleOf } from '@/lib/core/file/about';

const titleOfEntry = ({ read }: Entry): string => (read.ok ? titleOf(read.value) : 'Unreadable design');

function askToDestroy(entry: Entry, reason = ''): void {
  const destroy = (): void => {
    closeDialog();
    destroyDesign(entry.id).catch(reportFailure);
  };
  showDialog(
    <Dialog title={`Delete “${titleOfEntry(entry)}” forever?`}>
      <p>{reason}Its earlier versions and its games go with it. This cannot be undone.</p>
      <Button onClick={destroy}>Delete forever</Button>
    </Dialog>,
  );
}

export async function moveToBin(entry: Entry): Promise<void> {
  try {
    await setDeleted(entry.id, true);
    offer(`“${titleOfEntry(entry)}” is deleted.`, { label: 'Undo', run: () => void restoreDeleted(entry.id) });
  } catch (error) {
    if (failureOf(error) === 'full') askToDestroy(entry, 'There is no room to keep it among the deleted designs. ');
    else reportFailure(error);
  }
}

export function Bin({ entries }: { entries: readonly Entry[] }): ReactNode {
  if (entries.length === 0) return null;
  return (
    <details>
      <summary>
        Deleted in the last {DAYS_IN_BIN} days ({entries.length})
      </summary>
      <ul className="stack">
        {entries.map((entry) => (
          <li key={entry.id} className="row">
            <span className="ellipsis">{titleOfEntry(entry)}</span>
            <Button onClick={() => restoreDeleted(entry.id)}>Restore</Button>
            <Button look="quiet" onClick={() => askToDestroy(entry)}>
              Delete forever
            </Button>
          </li>
        ))}
      </ul>
    </details>
  );
}
