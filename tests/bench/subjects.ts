/** What the benchmarks measure. `bundle.ts` builds it the way the product is built. */
export { analysisOf } from '../../lib/analysis/hole-analysis';
export { simulateRounds } from '../../lib/analysis/simulate';
export { HoleSolution } from '../../lib/analysis/solver/hole-solver';
export { plainExpected } from '../unit/analysis/plain-solver';
