'use client';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeRound, recordsOn } from '@/lib/core/results';
import styles from './home.module.css';
import { useHomeHistory } from './home-context';

export function CardRecord({ id, playKey }: { id: string; playKey: string }): ReactNode {
  const [best] = recordsOn(useHomeHistory().get(id)?.results ?? [], playKey);
  return (
    best && (
      <span className={styles.record}>
        <Trophy size={13} role="img" aria-label="Record:" /> {describeRound(best)}, by {best.name}
      </span>
    )
  );
}
