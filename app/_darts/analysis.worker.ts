import { expose } from 'comlink';
import { balanceOf } from '@/lib/darts/analysis/balance';
import { throwOddsOf } from '@/lib/darts/analysis/odds';
import { rebalance } from '@/lib/darts/analysis/rebalance';

const api = { throwOddsOf, balanceOf, rebalance };

export type DartsApi = typeof api;

expose(api);
