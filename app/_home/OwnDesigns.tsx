import { Copy, Ellipsis, Save, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { formatTime } from '@/app/_shell/summary';
import { type DesignRecord, newId } from '@/app/_store/database';
import { download, saveToFile } from '@/app/_store/files';
import { DAYS_IN_BIN, destroyDesign, listRecords, saveDesign, setDeleted, watchLibrary } from '@/app/_store/library';
import { settleLibrary } from '@/app/_store/workspaces';
import { Button } from '@/app/_ui/Button';
import type { Command } from '@/app/_ui/commands';
import { Dialog } from '@/app/_ui/Dialog';
import { Menu } from '@/app/_ui/Menu';
import { closeDialog, notify, showDialog } from '@/app/_ui/notices';
import { Alert } from '@/app/_ui/status';
import { titleOf } from '@/lib/core/file/about';
import type { Result } from '@/lib/core/file/problem';
import { type Design, parseDesign, writeDesign } from '@/lib/design/design';
import { DesignCard } from './DesignCard';
import styles from './home.module.css';

interface Entry extends DesignRecord {
  readonly read: Result<Design>;
}

/** Null if the store cannot be read. */
function useEntries(): readonly Entry[] | null {
  const [entries, setEntries] = useState<readonly Entry[] | null>([]);
  useEffect(() => {
    const refresh = (): Promise<void> =>
      listRecords().then(
        (records) =>
          setEntries((known) =>
            records.map((record) => ({
              ...record,
              read: known?.find(({ text }) => text === record.text)?.read ?? parseDesign(record.text),
            })),
          ),
        () => setEntries(null),
      );
    void settleLibrary().then(refresh);
    return watchLibrary(refresh);
  }, []);
  return entries;
}

const reportFailure = (): void => notify('That did not work: this browser’s storage is full or blocked.');

const restore = (id: string): Promise<void> => setDeleted(id, false).catch(reportFailure);

function commandsFor(id: string, design: Design): Command[] {
  const duplicate = (): Promise<unknown> =>
    saveDesign({ id: newId(), text: writeDesign({ ...design, name: `${titleOf(design)} (copy)` }), basedOn: 0 });
  const remove = async (): Promise<void> => {
    await setDeleted(id, true);
    notify(`“${titleOf(design)}” is deleted.`, { label: 'Undo', run: () => void restore(id) });
  };
  return [
    { id: 'duplicate', label: 'Duplicate', icon: Copy, run: () => void duplicate().catch(reportFailure) },
    { id: 'save', label: 'Save a file', icon: Save, run: () => void saveToFile({ design }) },
    { id: 'delete', label: 'Delete', icon: Trash2, run: () => void remove().catch(reportFailure) },
  ];
}

function OwnCard({ entry: { id, read, savedAt, text } }: { entry: Entry }): ReactNode {
  if (!read.ok) {
    return (
      <li className="stack warning">
        A design from {formatTime(savedAt)} cannot be opened. {read.problems[0].message}
        <Button onClick={() => download(text, 'design.json', 'application/json')}>Save a file</Button>
      </li>
    );
  }
  return (
    <DesignCard id={id} design={read.value} detail={formatTime(savedAt)}>
      <Menu sections={[commandsFor(id, read.value)]}>
        <Button icon={Ellipsis} look="quiet" aria-label={`More for ${titleOf(read.value)}`} />
      </Menu>
    </DesignCard>
  );
}

function DeletedRow({ entry: { id, read } }: { entry: Entry }): ReactNode {
  const title = read.ok ? titleOf(read.value) : 'Unreadable design';
  const destroy = (): void => {
    closeDialog();
    destroyDesign(id).catch(reportFailure);
  };
  const askFirst = (): void =>
    showDialog(
      <Dialog title={`Delete “${title}” forever?`} onClose={closeDialog}>
        <p>Its earlier versions go with it. This cannot be undone.</p>
        <Button onClick={destroy}>Delete forever</Button>
      </Dialog>,
    );
  return (
    <li className="row">
      <span className="ellipsis">{title}</span>
      <Button onClick={() => restore(id)}>Restore</Button>
      <Button look="quiet" onClick={askFirst}>
        Delete forever
      </Button>
    </li>
  );
}

export function OwnDesigns(): ReactNode {
  const entries = useEntries();
  if (!entries)
    return <Alert>This browser blocks storage. You can still work, but save a file to keep what you make.</Alert>;
  if (entries.length === 0) return null;
  const deleted = entries.filter((entry) => entry.deletedAt);
  return (
    <section className="stack" aria-label="Your designs">
      <h2>Your designs</h2>
      <ul className={styles.shelf}>
        {entries
          .filter((entry) => !entry.deletedAt)
          .map((entry) => (
            <OwnCard key={entry.id} entry={entry} />
          ))}
      </ul>
      {deleted.length > 0 && (
        <details>
          <summary>
            Deleted in the last {DAYS_IN_BIN} days ({deleted.length})
          </summary>
          <ul className="stack">
            {deleted.map((entry) => (
              <DeletedRow key={entry.id} entry={entry} />
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}
