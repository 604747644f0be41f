import { Maximize, X } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { CSSProperties, ReactNode } from 'react';
import { eventPath } from '@/app/_golf/events/routes';
import { CommandButtons } from '@/app/_ui/Button';
import { type Command, useShortcuts } from '@/app/_ui/commands';
import { toggleFullScreen } from '@/app/_ui/full-screen';
import { titleOf } from '@/lib/core/file/about';
import { formatPlace, formatToPar, formatTotal, leaderboardOf } from '@/lib/golf/events/leaderboard';
import styles from './event.module.css';
import type { OpenEvent } from './open-event';
import { ScoresAndChances } from './ScoresAndChances';

const MOST_ROWS = 16;
const MOST_COLUMNS = 3;

/** A longer name is set smaller, and may take two lines. */
const LONG_NAME = 16;

/** Shows the leaderboard in the largest type that fits. In a window of its own, it follows the scores as they come in. */
export function Projector({ event, place }: OpenEvent): ReactNode {
  const router = useRouter();
  const rows = leaderboardOf(event);
  const columns = Math.min(MOST_COLUMNS, Math.ceil(rows.length / MOST_ROWS)) || 1;
  const size = { '--columns': columns, '--rows': Math.ceil(rows.length / columns) || 1 } as CSSProperties;
  const commands: Command[] = [
    {
      id: 'fill',
      label: 'Fill the screen',
      icon: Maximize,
      keys: ['f'],
      run: () => toggleFullScreen(document.documentElement),
    },
    { id: 'close', label: 'Close', icon: X, keys: ['escape'], run: () => router.push(eventPath(place, 'leaderboard')) },
  ];
  useShortcuts(commands);
  return (
    <main className={styles.projector}>
      <header className="row">
        <h1 className="grow ellipsis">{titleOf(event)}</h1>
        <CommandButtons commands={commands} />
      </header>
      <ol className={styles.places} style={size} aria-label="Leaderboard">
        {rows.length === 0 && <li>No scores yet.</li>}
        {rows.map((row) => (
          <li key={`${row.id} ${row.index}`} className="row" data-leads={row.place === 1}>
            <span>{formatPlace(row)}</span>
            <span className="grow" style={row.name.length > LONG_NAME ? { fontSize: '0.72em' } : undefined}>
              {row.name}
            </span>
            <strong>{row.place && formatTotal(event, row)}</strong>
            <small>{row.place ? `${formatToPar(row.toPar)}${row.handicap > 0 ? ' net' : ''}` : 'playing'}</small>
          </li>
        ))}
      </ol>
      <aside className="stack" aria-label="Scores and chances">
        <ScoresAndChances event={event} />
      </aside>
    </main>
  );
}
