import { Copy, Ellipsis, HardDriveDownload, Library, Save, Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { makeBackup } from '@/app/_library/on-demand';
import { formatTime } from '@/app/_shell/format-time';
import { startPack } from '@/app/_shell/packs';
import { reportFailure, STORE_FAILURES } from '@/app/_shell/store-failures';
import { Thumbnail } from '@/app/_shell/Thumbnail';
import type { StoreFailure } from '@/app/_store/database';
import { download, saveToFile } from '@/app/_store/files';
import type { Entry, useOwnWork } from '@/app/_store/use-own-work';
import { duplicateDesign } from '@/app/_store/workspaces';
import { Button } from '@/app/_ui/Button';
import type { Command } from '@/app/_ui/commands';
import { Menu } from '@/app/_ui/Menu';
import { Alert } from '@/app/_ui/status';
import { titleOf } from '@/lib/core/file/about';
import { count } from '@/lib/core/words';
import { isEventOrTour } from '@/lib/design/work';
import { Bin, moveToBin } from './Bin';
import { DesignCard, PICTURE_PX } from './DesignCard';
import { EventCard } from './EventCard';
import styles from './home.module.css';
import { PackCard } from './PackCard';

function OwnCard({ entry, onFiled }: { entry: Entry; onFiled: () => void }): ReactNode {
  const { id, read, savedAt, text, isUnsaved } = entry;
  if (!read.ok) {
    return (
      <li className="stack warning">
        A design from {formatTime(savedAt)} cannot be opened. {read.problems[0].message}
        <Button onClick={() => download(text, 'design.json', 'application/json')}>Save a file</Button>
        <Button onClick={() => moveToBin(entry)}>Delete</Button>
      </li>
    );
  }
  const design = read.value;
  const duplicate: Command = {
    id: 'duplicate',
    label: 'Duplicate',
    icon: Copy,
    disabled: isUnsaved,
    run: () => void duplicateDesign(id, design).catch(reportFailure),
  };
  const commands: Command[] = [
    // Results would not know which of two copies of an event they belong to.
    ...(isEventOrTour(design) ? [] : [duplicate]),
    ...(design.kind === 'pack'
      ? []
      : [{ id: 'save', label: 'Save a file', icon: Save, run: () => void saveToFile({ id, design }).then(onFiled) }]),
    { id: 'delete', label: 'Delete', icon: Trash2, disabled: isUnsaved, run: () => void moveToBin(entry) },
  ];
  const card = {
    id,
    detail: isUnsaved ? <span className={styles.unsaved}>Not saved</span> : formatTime(savedAt),
    children: (
      <Menu sections={[commands]}>
        <Button icon={Ellipsis} look="quiet" aria-label={`More for ${titleOf(design)}`} />
      </Menu>
    ),
  };
  if (isEventOrTour(design)) return <EventCard work={design} {...card} />;
  return design.kind === 'pack' ? (
    <PackCard pack={design} {...card} />
  ) : (
    <DesignCard design={design} picture={<Thumbnail design={design} size={PICTURE_PX} />} {...card} />
  );
}

function describeFailure(failure: StoreFailure, hasUnsaved: boolean): string {
  const advice = hasUnsaved
    ? 'What is marked “Not saved” may be lost when you leave: save a file or a backup to keep it.'
    : 'You can still work, but save a file to keep what you make.';
  return `${STORE_FAILURES[failure]}. ${advice}${failure === 'full' ? ' Deleting designs forever makes room.' : ''}`;
}

export function OwnDesigns({ entries, failure, refresh }: ReturnType<typeof useOwnWork>): ReactNode {
  const router = useRouter();
  const living = entries.filter((entry) => !entry.deletedAt);
  const unfiled = living.filter((entry) => !entry.isFiled).length;
  const alert = failure && (
    <Alert>
      {describeFailure(
        failure,
        living.some((entry) => entry.isUnsaved),
      )}
    </Alert>
  );
  if (entries.length === 0) return alert;
  return (
    <section className="stack" aria-label="Your designs">
      <div className="row wrap">
        <h2 style={{ marginRight: 'auto' }}>Your designs</h2>
        <Button icon={Library} onClick={() => startPack(router)}>
          New pack
        </Button>
        <Button icon={HardDriveDownload} onClick={() => makeBackup().then(refresh)}>
          Back up everything
        </Button>
      </div>
      {alert}
      {!failure && unfiled > 0 && (
        <p className="muted" data-testid="reminder">
          The latest work on {count(unfiled, 'design')} is only in this browser. A browser may clear its storage, as
          Safari does after a week away, so keep a backup.
        </p>
      )}
      <ul className={styles.shelf}>
        {living.map((entry) => (
          <OwnCard key={entry.id} entry={entry} onFiled={refresh} />
        ))}
      </ul>
      <Bin entries={entries.filter((entry) => entry.deletedAt)} />
    </section>
  );
}
