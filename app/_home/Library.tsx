'use client';
import type { ReactNode } from 'react';
import { makeBackup } from '@/app/_files/on-demand';
import { LESSON_IDS } from '@/app/_store/bundled';
import type { LibraryItem } from '@/app/_store/library-items';
import { type PlayHistory, usePlayHistory } from '@/app/_store/play-history';
import { useOwnWork } from '@/app/_store/use-own-work';
import { ErrorBoundary } from '@/app/_ui/ErrorBoundary';
import styles from './home.module.css';
import { HistoryContext } from './home-context';
import { OwnDesigns } from './OwnDesigns';
import { type GameUnderWay, Ways } from './Ways';

type Titles = Readonly<Record<string, string>>;

/** Finds the game that was played last, if it is not over and its design is still there. */
function gameUnderWay(history: PlayHistory, items: readonly LibraryItem[], bundled: Titles): GameUnderWay | undefined {
  const own = items.flatMap(({ id, brief, deletedAt }) => (brief.ok && !deletedAt ? [[id, brief.value.title]] : []));
  const titles: Titles = { ...Object.fromEntries(own), ...bundled };
  const [last] = [...history]
    .flatMap(([id, { lastGame }]) => (lastGame && titles[id] ? { id, ...lastGame } : []))
    .sort((a, b) => b.playedAt - a.playedAt);
  return last?.progress ? { id: last.id, words: `${titles[last.id]}. ${last.progress}` } : undefined;
}

function nextLesson(history: PlayHistory): number {
  const finished = LESSON_IDS.findLastIndex((id) => history.get(id)?.results.length);
  return Math.min(finished + 1, LESSON_IDS.length - 1);
}

/** Shows the ways in, the user's own work and the bundled designs. Nothing shows before the first screenful of cards, so that none moves under a finger. */
export function Library({ bundled, children }: { bundled: Titles; children: ReactNode }): ReactNode {
  const [work, history] = [useOwnWork(), usePlayHistory()];
  const isReady = history && work;
  return (
    <>
      <Ways
        underWay={isReady ? gameUnderWay(history, work.items, bundled) : undefined}
        lesson={isReady ? nextLesson(history) : 0}
      />
      {isReady ? (
        <HistoryContext value={history}>
          <ErrorBoundary name="list of your designs">
            <OwnDesigns {...work} />
          </ErrorBoundary>
          {children}
          {work.items.length === 0 && (
            <p className="muted">
              <button type="button" className={styles.link} onClick={makeBackup}>
                Back up everything
              </button>{' '}
              puts your designs, games and records in one file, which “Open a file” restores.
            </p>
          )}
        </HistoryContext>
      ) : (
        <div className={styles.waiting} />
      )}
    </>
  );
}
