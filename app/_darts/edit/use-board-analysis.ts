import { notify } from '@/app/_ui/notices';
import { type Ask, LazyWorker } from '@/app/_workers/lazy-worker';
import { useWorkerQuery } from '@/app/_workers/use-worker-query';
import { type Board, drawnAreasOf } from '@/lib/darts/board/board';
import type { DartsApi } from '../analysis.worker';

interface BoardAnalysis<T> {
  readonly value: T;
  /** The value was worked out for this board. */
  readonly board: Board;
  readonly isStale: boolean;
}

export const dartsWorker = (): LazyWorker<DartsApi> =>
  new LazyWorker(() => new Worker(new URL('../analysis.worker.ts', import.meta.url), { type: 'module' }));

/** Keeps an analysis up to date with the board, and with the other inputs that `key` lists. */
export function useBoardAnalysis<T>(
  worker: LazyWorker<DartsApi>,
  board: Board,
  key: readonly unknown[],
  ask: Ask<DartsApi, T>,
): BoardAnalysis<T> | null {
  // Colors and pictures change nothing.
  const basis = JSON.stringify([
    board.rings.map(({ outerMm, scores, turnDeg }) => [outerMm, scores, turnDeg]),
    drawnAreasOf(board).map(({ score, outline, name }) => [score, outline, name]),
    board.dieMm,
  ]);
  const { answer, latest } = useWorkerQuery(worker, {
    key: [basis, ...key],
    ask: async (api) => ({ value: await ask(api), board }),
    onFailure: notify,
  });
  return latest ? { ...latest, isStale: !answer } : null;
}
