import type { LucideIcon } from 'lucide-react';
import { Copy, Ellipsis, HardDriveDownload, Library, Save, Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { makeBackup } from '@/app/_library/on-demand';
import { formatTime } from '@/app/_shell/format-time';
import { startPack } from '@/app/_shell/packs';
import { packPath } from '@/app/_shell/routes';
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
import { eventScreensOf } from '@/app/sports';
import { titleOf } from '@/lib/core/file/about';
import type { Raster } from '@/lib/core/file/raster';
import { count } from '@/lib/core/words';
import type { Work } from '@/lib/design/work';
import { isDesign, isEventOrTour } from '@/lib/design/work';
import { Bin, moveToBin } from './Bin';
import styles from './home.module.css';
import { type CardLook, lookOfDesign, PICTURE_PX, WorkCard } from './WorkCard';

const Art = ({ icon: Icon, image }: { icon: LucideIcon; image?: Raster }): ReactNode => (
  <span className={styles.art}>
    {/* biome-ignore lint/performance/noImgElement: a data URL has nothing to optimize. */}
    {image ? <img src={image.source} alt="" /> : <Icon size={64} strokeWidth={1.2} aria-hidden />}
  </span>
);

function lookOf(id: string, work: Work): CardLook {
  if (isDesign(work)) return lookOfDesign(id, <Thumbnail design={work} size={PICTURE_PX} />);
  if (work.kind === 'pack') {
    const href = packPath(id);
    return { picture: <Art icon={Library} image={work.cover ?? work.logo} />, href, actions: { Print: href } };
  }
  const { icon, action, path } = eventScreensOf(work).cardOf(id, work);
  return { picture: <Art icon={icon} />, href: path, actions: { [action]: path } };
}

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
  const detail = isUnsaved ? <span className={styles.unsaved}>Not saved</span> : formatTime(savedAt);
  return (
    <WorkCard work={design} detail={detail} {...lookOf(id, design)}>
      <Menu sections={[commands]}>
        <Button icon={Ellipsis} look="quiet" aria-label={`More for ${titleOf(design)}`} />
      </Menu>
    </WorkCard>
  );
}

function adviceOn(failure: StoreFailure, entries: readonly Entry[]): string {
  const advice = entries.some(({ isUnsaved }) => isUnsaved)
    ? 'What is marked “Not saved” may be lost when you leave: save a file or a backup to keep it.'
    : 'You can still work, but save a file to keep what you make.';
  return `${STORE_FAILURES[failure]}. ${advice}${failure === 'full' ? ' Deleting designs forever makes room.' : ''}`;
}

export function OwnDesigns({ entries, failure, refresh }: ReturnType<typeof useOwnWork>): ReactNode {
  const router = useRouter();
  const living = entries.filter((entry) => !entry.deletedAt);
  const unfiled = living.filter((entry) => !entry.isFiled).length;
  const alert = failure && <Alert>{adviceOn(failure, living)}</Alert>;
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
