import { type ReactNode, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import type { GameRunner } from '@/app/_play/game-runner';
import { SeatDot } from '@/app/_play/SeatDot';
import { Section } from '@/app/_ui/ScreenLayout';
import type { Answer } from '@/lib/golf/rules/answers';
import type { Game } from '@/lib/golf/rules/game';
import { type LogChapter, logOf } from '@/lib/golf/rules/log';
import styles from './golf.module.css';

/** Its entries are on the page only while it is open, as a round of many players has thousands. */
function Chapter({ title, entries, isLatest }: LogChapter & { isLatest: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(isLatest);
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && (
        <ol className={styles.log}>
          {[...entries.entries()].reverse().map(([index, entry]) => (
            <li key={index}>
              {entry.seat !== null && <SeatDot seat={entry.seat} />} {entry.title}
              {entry.text && <p>{entry.text}</p>}
            </li>
          ))}
        </ol>
      )}
    </details>
  );
}

/** Shows the game up to a step, newest first. */
export function GameLog({ runner, step }: { runner: GameRunner<Game, Answer>; step: number }): ReactNode {
  const { states, answers } = useStore(runner.store);
  const chapters = useMemo(() => logOf(states.slice(0, step + 1), answers), [states, answers, step]);
  if (chapters.length === 0) return null;
  return (
    <Section title="Log">
      <div>
        {[...chapters.entries()].reverse().map(([index, chapter]) => {
          const isLatest = index === chapters.length - 1;
          return <Chapter key={`${index} ${isLatest}`} {...chapter} isLatest={isLatest} />;
        })}
      </div>
    </Section>
  );
}
