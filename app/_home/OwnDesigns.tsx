import { Copy, Ellipsis, HardDriveDownload, Library, type LucideIcon, Save, Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { makeBackup } from '@/app/_files/on-demand';
import { formatTime } from '@/app/_shell/format-time';
import { packPath, pathTo } from '@/app/_shell/routes';
import { startPack } from '@/app/_shell/start-pack';
import { reportFailure, STORE_FAILURES } from '@/app/_shell/store-failures';
import { Thumbnail } from '@/app/_shell/Thumbnail';
import type { StoreFailure } from '@/app/_store/database';
import { download, saveToFile } from '@/app/_store/files';
import type { LibraryItem, useOwnWork } from '@/app/_store/use-own-work';
import { duplicateWork } from '@/app/_store/workspaces';
import { Button } from '@/app/_ui/Button';
import type { Command } from '@/app/_ui/commands';
import { Menu } from '@/app/_ui/Menu';
import { Alert } from '@/app/_ui/status';
import { eventScreensOf } from '@/app/sports';
import { titleOf } from '@/lib/core/file/about';
import type { Raster } from '@/lib/core/file/raster';
import { count } from '@/lib/core/words';
import { sportOf } from '@/lib/work/sports';
import { isDesign, isEventOrTour, type Work, type WorkWithFile } from '@/lib/work/work';
import { Bin, moveToBin } from './Bin';
import { CardRecord } from './CardRecord';
import styles from './home.module.css';
import { useHomeHistory } from './home-context';
import { type CardLook, PICTURE_PX, WorkCard } from './WorkCard';

const Art = ({ icon: Icon, image }: { icon: LucideIcon; image?: Raster }): ReactNode => (
  <span className={styles.art}>
    {/* biome-ignore lint/performance/noImgElement: a data URL has nothing to optimize. */}
    {image ? <img src={image.source} alt="" /> : <Icon size={64} strokeWidth={1.2} aria-hidden />}
  </span>
);

function lookOf(id: string, work: Work): CardLook {
  if (isDesign(work)) {
    const actions = { Play: pathTo('play', id), Print: pathTo('print', id) };
    return { picture: <Thumbnail design={work} size={PICTURE_PX} />, href: pathTo('edit', id), actions };
  }
  if (work.kind === 'pack') {
    const href = packPath(id);
    return { picture: <Art icon={Library} image={work.cover ?? work.logo} />, href, actions: { Print: href } };
  }
  const { icon, action, path } = eventScreensOf(work).cardOf(id, work);
  return { picture: <Art icon={icon} />, href: path, actions: { [action]: path } };
}

function OwnCard({ item, onSavedInFile }: { item: LibraryItem; onSavedInFile: () => void }): ReactNode {
  const { id, read, savedAt, text, isUnsaved } = item;
  const wasPlayed = Boolean(useHomeHistory().get(id)?.results.length);
  if (!read.ok) {
    return (
      <li className="stack warning">
        A design from {formatTime(savedAt)} cannot be opened. {read.problems[0].message}
        <Button onClick={() => download(text, 'design.json', 'application/json')}>Save a file</Button>
        <Button onClick={() => moveToBin(item)}>Delete</Button>
      </li>
    );
  }
  const work = read.value;
  const save = (own: WorkWithFile): void => void saveToFile({ id, work: own }).then(onSavedInFile);
  const duplicate: Command = {
    id: 'duplicate',
    label: 'Duplicate',
    icon: Copy,
    disabled: isUnsaved,
    run: () => void duplicateWork(id, work).catch(reportFailure),
  };
  const commands: Command[] = [
    // Results would not know which of two copies of an event they belong to.
    ...(isEventOrTour(work) ? [] : [duplicate]),
    ...(work.kind === 'pack' ? [] : [{ id: 'save', label: 'Save a file', icon: Save, run: () => save(work) }]),
    { id: 'delete', label: 'Delete', icon: Trash2, disabled: isUnsaved, run: () => void moveToBin(item) },
  ];
  const detail = isUnsaved ? <span className={styles.unsaved}>Not saved</span> : formatTime(savedAt);
  const record = wasPlayed && isDesign(work) && <CardRecord id={id} playKey={sportOf(work).playKeyOf(work)} />;
  return (
    <WorkCard work={work} details={[detail]} record={record} {...lookOf(id, work)}>
      <Menu sections={[commands]}>
        <Button icon={Ellipsis} look="quiet" aria-label={`More for ${titleOf(work)}`} />
      </Menu>
    </WorkCard>
  );
}

function adviceOn(failure: StoreFailure, items: readonly LibraryItem[]): string {
  const advice = items.some(({ isUnsaved }) => isUnsaved)
    ? 'What is marked “Not saved” may be lost when you leave: save a file or a backup to keep it.'
    : 'You can still work, but save a file to keep what you make.';
  return `${STORE_FAILURES[failure]}. ${advice}${failure === 'full' ? ' Deleting designs forever makes room.' : ''}`;
}

export function OwnDesigns({ items, failure, refresh }: ReturnType<typeof useOwnWork>): ReactNode {
  const router = useRouter();
  const outsideBin = items.filter((item) => !item.deletedAt);
  const onlyInBrowser = outsideBin.filter((item) => !item.isSavedInFile).length;
  const alert = failure && <Alert>{adviceOn(failure, outsideBin)}</Alert>;
  if (items.length === 0) return alert;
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
      {!failure && onlyInBrowser > 0 && (
        <p className="muted" data-testid="reminder">
          The latest work on {count(onlyInBrowser, 'design')} is only in this browser. A browser may clear its storage,
          as Safari does after a week away, so keep a backup.
        </p>
      )}
      <ul className={styles.cards}>
        {outsideBin.map((item) => (
          <OwnCard key={item.id} item={item} onSavedInFile={refresh} />
        ))}
      </ul>
      <Bin items={items.filter((item) => item.deletedAt)} />
    </section>
  );
}
