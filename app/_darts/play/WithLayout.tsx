import { type ReactNode, useEffect, useState } from 'react';
import { Working } from '@/app/_ui/status';
import type { Board } from '@/lib/darts/board/board';
import { dartsWorker } from '../darts-worker';
import { useLaidOut } from '../use-laid-out';
import styles from './darts.module.css';

/** Waits for a board to be laid out. From then on it shows the last that was, so that an edit in another tab ends no game. */
export function WithLayout({ board, children }: { board: Board; children: (laidOut: Board) => ReactNode }): ReactNode {
  const [worker] = useState(dartsWorker);
  useEffect(() => () => worker.cancel(), [worker]);
  const { latest } = useLaidOut(worker, board);
  if (latest) return children(latest);
  return (
    <div className={`row ${styles.waiting}`}>
      <Working text="Laying out the board…" />
    </div>
  );
}
