import type { ReactNode } from 'react';
import { Section } from '@/app/_ui/ScreenLayout';
import { type BestRound, describeRound } from '@/lib/core/results';
import styles from './ending.module.css';

const MOST_LISTED = 5;

/** The rounds of the game that has the `key` stand out. */
export const BestRounds = ({ rounds, gameKey }: { rounds: readonly BestRound[]; gameKey?: string }): ReactNode =>
  rounds.length > 0 && (
    <Section title="Best rounds here">
      <ol className={styles.records}>
        {rounds.slice(0, MOST_LISTED).map((round) => (
          <li key={round.name} className="row" data-new={round.result.key === gameKey}>
            <span className="grow ellipsis">{round.name}</span>
            <strong>{describeRound(round)}</strong>
            <span className="muted">{new Date(round.result.playedAt).toLocaleDateString()}</span>
          </li>
        ))}
      </ol>
    </Section>
  );
