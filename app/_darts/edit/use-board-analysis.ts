import type { Remote } from 'comlink';
import { notify } from '@/app/_ui/notices';
import { LazyWorker } from '@/app/_workers/lazy-worker';
import { useWorkerQuery } from '@/app/_workers/use-worker-query';
import type { Balance } from '@/lib/darts/analysis/balance';
import type { ThrowOdds } from '@/lib/darts/analysis/odds';
import type { Rebalancing } from '@/lib/darts/analysis/rebalance';
import { type Board, drawnAreasOf } from '@/lib/darts/board/board';
import type { DartsApi } from '../analysis.worker';

interface Live<T> {
  readonly value: T;
  /** The value was worked out for this board. */
  readonly board: Board;
  readonly isStale: boolean;
}

const spawn = (): Worker => new Worker(new URL('../analysis.worker.ts', import.meta.url), { type: 'module' });

interface Analysis<T> {
  readonly worker: LazyWorker<DartsApi>;
  readonly ask: (api: Remote<DartsApi>, board: Board, scatterMm: number) => Promise<T>;
}

// The heat map has a worker of its own, so that it never waits for a simulation.
export const ODDS: Analysis<ThrowOdds> = {
  worker: new LazyWorker(spawn),
  ask: (api, board, scatterMm) => api.throwOddsOf(board, scatterMm),
};
export const BALANCE: Analysis<Balance> = {
  worker: new LazyWorker(spawn),
  ask: (api, board, scatterMm) => api.balanceOf(board, scatterMm),
};

const rebalancer = new LazyWorker<DartsApi>(spawn);

export const rebalancingFor = (rounds: number): Analysis<Rebalancing> => ({
  worker: rebalancer,
  ask: (api, board, scatterMm) => api.rebalance(board, scatterMm, rounds),
});

/** Keeps an analysis up to date with the board. */
export function useBoardAnalysis<T>({ worker, ask }: Analysis<T>, board: Board, scatterMm: number): Live<T> | null {
  // Colors and pictures change nothing.
  const basis = JSON.stringify([
    board.rings.map(({ outerMm, scores, turnDeg }) => [outerMm, scores, turnDeg]),
    drawnAreasOf(board).map(({ score, outline, name }) => [score, outline, name]),
    board.dieMm,
    scatterMm,
  ]);
  const { answer, latest } = useWorkerQuery(worker, {
    key: [basis, ask],
    ask: async (api) => ({ value: await ask(api, board, scatterMm), board }),
    onFailure: notify,
  });
  return latest ? { ...latest, isStale: !answer } : null;
}
