import { Copy, Ellipsis, Save, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { type Design, parseDesign, titleOf } from '@/lib/design/design';
import type { Result } from '@/lib/file/problem';
import { formatTime } from '../_shell/summary';
import type { DesignRecord } from '../_store/database';
import { download, saveToFile } from '../_store/files';
import { DAYS_IN_BIN, destroyDesign, listRecords, setDeleted, watchLibrary } from '../_store/library';
import { addDesign, settleLibrary } from '../_store/workspaces';
import { Button } from '../_ui/Button';
import type { Command } from '../_ui/commands';
import { Menu } from '../_ui/Menu';
import { notify } from '../_ui/notices';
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

function commandsFor(id: string, design: Design): Command[] {
  const remove = async (): Promise<void> => {
    await setDeleted(id, true);
    notify(`“${titleOf(design)}” is deleted.`, { label: 'Undo', run: () => void setDeleted(id, false) });
  };
  return [
    {
      id: 'duplicate',
      label: 'Duplicate',
      icon: Copy,
      run: () => addDesign({ ...design, name: `${titleOf(design)} (copy)` }),
    },
    { id: 'save', label: 'Save a file', icon: Save, run: () => void saveToFile({ design }) },
    { id: 'delete', label: 'Delete', icon: Trash2, run: () => void remove() },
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

export function OwnDesigns(): ReactNode {
  const entries = useEntries();
  if (!entries)
    return (
      <p className="warning" role="alert">
        This browser blocks storage. You can still work, but save a file to keep what you make.
      </p>
    );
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
            {deleted.map(({ id, read }) => (
              <li key={id} className="row">
                <span className="ellipsis">{read.ok ? titleOf(read.value) : 'Unreadable design'}</span>
                <Button onClick={() => setDeleted(id, false)}>Restore</Button>
                <Button look="quiet" onClick={() => destroyDesign(id)}>
                  Delete forever
                </Button>
              </li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}
