/** What the benchmarks measure. `bundle.ts` builds it the way the product is built. */

export { simulateRounds } from '../../lib/golf/analysis/bots/simulate';
export { analysisOf } from '../../lib/golf/analysis/hole-analysis';
export { HoleSolution } from '../../lib/golf/analysis/solver/hole-solver';
export { bitesOf } from '../../lib/golf/coach/bite';
export { coachHole } from '../../lib/golf/coach/coaching';
export { improveHoles } from '../../lib/golf/coach/improve/improve';
export { propose } from '../../lib/golf/coach/improve/search';
export { plainExpected } from '../unit/golf/analysis/plain-solver';
