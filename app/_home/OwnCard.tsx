import { isEqual } from 'es-toolkit';
import { Copy, Library, type LucideIcon, Save, Trash2 } from 'lucide-react';
import { memo, type ReactNode, useCallback } from 'react';
import { withStoredWork } from '@/app/_files/on-demand';
import { formatTime } from '@/app/_shell/format-time';
import { packPath, pathTo } from '@/app/_shell/routes';
import { reportFailure } from '@/app/_shell/store-failures';
import { SmallPicture } from '@/app/_shell/Thumbnail';
import { download } from '@/app/_store/files';
import { type LibraryItem, textOf } from '@/app/_store/library-items';
import { libraryWorker } from '@/app/_store/library-worker';
import { Button } from '@/app/_ui/Button';
import type { Command } from '@/app/_ui/commands';
import { eventScreensOf } from '@/app/sports';
import type { Brief } from '@/lib/work/brief';
import { moveToBin } from './Bin';
import { CardMenu } from './CardMenu';
import { CardRecord } from './CardRecord';
import styles from './home.module.css';
import { type CardLook, PICTURE_PX, WorkCard } from './WorkCard';

const Art = ({ icon: Icon, source }: { icon: LucideIcon; source?: string }): ReactNode => (
  <span className={styles.art}>
    {/* biome-ignore lint/performance/noImgElement: a data URL has nothing to optimize. */}
    {source ? <img src={source} alt="" /> : <Icon size={64} strokeWidth={1.2} aria-hidden />}
  </span>
);

function StoredThumbnail({ item }: { item: LibraryItem }): ReactNode {
  const draw = useCallback(async () => {
    const text = await textOf(item);
    return libraryWorker.call((api) => api.drawStoredThumbnail(text));
  }, [item]);
  return <SmallPicture draw={draw} size={PICTURE_PX} />;
}

function lookOf(item: LibraryItem, brief: Brief): CardLook {
  const { id } = item;
  if (brief.type === 'design') {
    const actions = { Play: pathTo('play', id), Print: pathTo('print', id) };
    return { picture: <StoredThumbnail item={item} />, href: pathTo('edit', id), actions };
  }
  if (brief.type === 'pack') {
    const href = packPath(id);
    return { picture: <Art icon={Library} source={brief.picture} />, href, actions: { Print: href } };
  }
  const { icon, action, path } = eventScreensOf(brief).cardOf(id, brief);
  return { picture: <Art icon={icon} />, href: path, actions: { [action]: path } };
}

function UnreadableCard({ item, reason }: { item: LibraryItem; reason: string }): ReactNode {
  const save = (): Promise<void> =>
    textOf(item).then((text) => download(text, 'design.json', 'application/json'), reportFailure);
  return (
    <li className="stack warning">
      A design from {formatTime(item.savedAt)} cannot be opened. {reason}
      <Button onClick={save}>Save a file</Button>
      <Button onClick={() => moveToBin(item)}>Delete</Button>
    </li>
  );
}

interface OwnCardProps {
  item: LibraryItem;
  /** This has to be stable between renders. */
  onSavedInFile: () => void;
}

export const OwnCard = memo(function OwnCard({ item, onSavedInFile }: OwnCardProps): ReactNode {
  if (!item.brief.ok) return <UnreadableCard item={item} reason={item.brief.problems[0].message} />;
  const [brief, isUnsaved] = [item.brief.value, item.unsavedText !== undefined];
  const duplicate: Command = {
    id: 'duplicate',
    label: 'Duplicate',
    icon: Copy,
    disabled: isUnsaved,
    run: () => void withStoredWork(({ duplicateItem }) => duplicateItem(item)),
  };
  const save: Command = {
    id: 'save',
    label: 'Save a file',
    icon: Save,
    run: () => void withStoredWork(({ saveItem }) => saveItem(item)).then(onSavedInFile),
  };
  const commands: Command[] = [
    // Results would not know which of two copies of an event they belong to.
    ...(brief.type === 'events' ? [] : [duplicate]),
    ...(brief.type === 'pack' ? [] : [save]),
    { id: 'delete', label: 'Delete', icon: Trash2, disabled: isUnsaved, run: () => void moveToBin(item) },
  ];
  const detail = isUnsaved ? <span className={styles.unsaved}>Not saved</span> : formatTime(item.savedAt);
  const record = brief.type === 'design' && <CardRecord id={item.id} playKey={brief.playKey} />;
  return (
    <WorkCard caption={brief} details={[detail]} record={record} {...lookOf(item, brief)}>
      <CardMenu title={brief.title} commands={commands} />
    </WorkCard>
  );
}, isEqual);
