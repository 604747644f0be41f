import { HardDriveDownload, Library } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useReducer } from 'react';
import { makeBackup, withStoredWork } from '@/app/_files/on-demand';
import { STORE_FAILURES } from '@/app/_shell/store-failures';
import type { StoreFailure } from '@/app/_store/database';
import type { LibraryItem, LibraryItems } from '@/app/_store/library-items';
import { isSavedInFile } from '@/app/_store/saved-in-file';
import { Button } from '@/app/_ui/Button';
import { Gradually } from '@/app/_ui/Gradually';
import { Alert, Working } from '@/app/_ui/status';
import { count } from '@/lib/core/words';
import { Bin } from './Bin';
import styles from './home.module.css';
import { OwnCard } from './OwnCard';

const CARDS_A_FRAME = 24;

const isInAFile = ({ id, fingerprints }: LibraryItem): boolean => fingerprints.some((each) => isSavedInFile(id, each));

function adviceOn(failure: StoreFailure, items: readonly LibraryItem[]): string {
  const advice = items.some(({ unsavedText }) => unsavedText !== undefined)
    ? 'What is marked “Not saved” may be lost when you leave: save a file or a backup to keep it.'
    : 'You can still work, but save a file to keep what you make.';
  return `${STORE_FAILURES[failure]}. ${advice}${failure === 'full' ? ' Deleting designs forever makes room.' : ''}`;
}

export function OwnDesigns({ items, unread, failure }: LibraryItems): ReactNode {
  // Saving a file changes nothing in the library, but the reminder has to follow it.
  const [, refresh] = useReducer((times: number) => times + 1, 0);
  const router = useRouter();
  const outsideBin = items.filter((item) => !item.deletedAt);
  const onlyInBrowser = outsideBin.filter((item) => !isInAFile(item)).length;
  const alert = failure && <Alert>{adviceOn(failure, outsideBin)}</Alert>;
  if (items.length === 0) return alert;
  return (
    <section className="stack" aria-label="Your designs">
      <div className="row wrap">
        <h2 style={{ marginRight: 'auto' }}>Your designs</h2>
        <Button icon={Library} onClick={() => withStoredWork(({ startPack }) => startPack(router))}>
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
        <Gradually step={CARDS_A_FRAME}>
          {outsideBin.map((item) => (
            <OwnCard key={item.id} item={item} onSavedInFile={refresh} />
          ))}
        </Gradually>
      </ul>
      {unread > 0 && <Working text={`Reading ${count(unread, 'more design')}…`} />}
      <Bin items={items.filter((item) => item.deletedAt)} />
    </section>
  );
}
