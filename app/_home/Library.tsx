'use client';
import type { ReactNode } from 'react';
import { makeBackup } from '@/app/_files/on-demand';
import { useOwnWork } from '@/app/_store/use-own-work';
import { ErrorBoundary } from '@/app/_ui/ErrorBoundary';
import styles from './home.module.css';
import { OwnDesigns } from './OwnDesigns';

/** Shows the user's own work above the bundled designs. Both appear at once, so that no card moves under a finger. */
export function Library({ children }: { children: ReactNode }): ReactNode {
  const work = useOwnWork();
  if (work.isLoading) return <div className={styles.waiting} />;
  return (
    <>
      <ErrorBoundary name="list of your designs">
        <OwnDesigns {...work} />
      </ErrorBoundary>
      {children}
      {work.items.length === 0 && (
        <p className="muted">
          <button type="button" className={styles.link} onClick={makeBackup}>
            Back up everything
          </button>{' '}
          puts your designs and games in one file, which “Open a file” restores.
        </p>
      )}
    </>
  );
}
