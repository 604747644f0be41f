import { expose } from 'comlink';
import { balanceOf } from '@/lib/darts/analysis/balance';
import { throwOddsOf } from '@/lib/darts/analysis/odds';

const api = { throwOddsOf, balanceOf };

export type DartsApi = typeof api;

expose(api);
