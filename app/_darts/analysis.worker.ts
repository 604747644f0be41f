import { expose } from 'comlink';
import { balanceOf } from '@/lib/darts/analysis/balance';
import { throwOddsOf } from '@/lib/darts/analysis/odds';
import { rebalance } from '@/lib/darts/analysis/rebalance';
import type { Board } from '@/lib/darts/board/board';
import { layoutOf } from '@/lib/darts/board/layout';
import { findLayoutFaults } from '@/lib/darts/board/layout-findings';
import { findBlockingProblems } from '@/lib/darts/board/problems';
import { heatOverlay } from '@/lib/darts/drawing/overlays';

const api = {
  layoutOf,
  problemsOf: (board: Board) => ({ blocking: findBlockingProblems(board), faults: [...findLayoutFaults(board)] }),
  heatMapOf(board: Board, scatterMm: number) {
    const odds = throwOddsOf(board, scatterMm);
    return { odds, heat: heatOverlay(board, odds) };
  },
  balanceOf,
  rebalance,
};

export type DartsApi = typeof api;

expose(api);
