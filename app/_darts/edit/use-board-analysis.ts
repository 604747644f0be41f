import type { Remote } from 'comlink';
import { useEffect, useState } from 'react';
import { LazyWorker } from '@/app/_workers/lazy-worker';
import type { Balance } from '@/lib/darts/analysis/balance';
import type { ThrowOdds } from '@/lib/darts/analysis/odds';
import type { Rebalancing } from '@/lib/darts/analysis/rebalance';
import { type Board, drawnAreasOf } from '@/lib/darts/board/board';
import type { DartsApi } from '../analysis.worker';

interface Live<T> {
  readonly value: T;
  /** The board that it was worked out for. */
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

/** An analysis that follows the board. One that an edit overtakes is canceled. */
export function useBoardAnalysis<T>({ worker, ask }: Analysis<T>, board: Board, scatterMm: number): Live<T> | null {
  const [result, setResult] = useState<{ value: T; board: Board; basis: string; ask: unknown } | null>(null);
  // Colors and pictures change nothing.
  const basis = JSON.stringify([
    board.rings.map(({ outerMm, scores, turnDeg }) => [outerMm, scores, turnDeg]),
    drawnAreasOf(board).map(({ score, outline, name }) => [score, outline, name]),
    board.dieMm,
    scatterMm,
  ]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the basis stands for the board and the scatter.
  useEffect(() => {
    let isRunning = true;
    worker
      .call((api) => ask(api, board, scatterMm))
      .then((value) => setResult({ value, board, basis, ask }), reportError)
      .finally(() => {
        isRunning = false;
      });
    return () => {
      if (isRunning) worker.cancel();
    };
  }, [worker, ask, basis]);
  return result && { ...result, isStale: result.basis !== basis || result.ask !== ask };
}
