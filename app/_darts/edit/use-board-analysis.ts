import { notify } from '@/app/_ui/notices';
import type { Ask, LazyWorker } from '@/app/_workers/lazy-worker';
import { useWorkerQuery } from '@/app/_workers/use-worker-query';
import { type Board, drawnAreasOf } from '@/lib/darts/board/board';
import type { DartsApi } from '../analysis.worker';

export interface BoardAnalysis<T> {
  readonly value: T;
  readonly isStale: boolean;
}

/** Keeps an analysis up to date with the board, and with the other inputs that `key` lists. It waits while `ask` is null. */
export function useBoardAnalysis<T>(
  worker: LazyWorker<DartsApi>,
  board: Board,
  key: readonly unknown[],
  ask: Ask<DartsApi, T> | null,
): BoardAnalysis<T> | null {
  // Colors and pictures change nothing.
  const basis = JSON.stringify([
    board.rings.map(({ outerMm, scores, turnDeg }) => [outerMm, scores, turnDeg]),
    drawnAreasOf(board).map(({ score, outline, name }) => [score, outline, name]),
    board.dieMm,
  ]);
  const { answer, latest } = useWorkerQuery(worker, {
    key: [basis, ...key],
    ask,
    onFailure: notify,
  });
  return latest ? { value: latest, isStale: !answer } : null;
}
