import { expose } from 'comlink';
import { balanceOf } from '@/lib/analysis/darts/balance';
import { throwOddsOf } from '@/lib/analysis/darts/odds';

const api = { throwOddsOf, balanceOf };

export type DartsApi = typeof api;

expose(api);
