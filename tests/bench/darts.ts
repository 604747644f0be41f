/** Measures the analysis of a board, as its workers run it: `npx tsx tests/bench/darts.ts`. */
import { readFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { LIMITS } from '../../lib/core/file/limits';
import { unwrap } from '../../lib/core/file/problem';
import { balanceOf } from '../../lib/darts/analysis/balance';
import { throwOddsOf } from '../../lib/darts/analysis/odds';
import { newBoard, ringOf } from '../../lib/darts/board/board';
import { parseBoard } from '../../lib/darts/board/file';
import { heatOverlay } from '../../lib/darts/drawing/overlays';
import { USUAL_SCATTER_MM } from '../../lib/darts/rules/throwing';

const RUNS = 5;

const withMostAreas = (radiusMm) => ({
  ...newBoard('Benchmark'),
  rings: Array.from({ length: LIMITS.rings }, (_, ring) =>
    ringOf(
      (radiusMm * (ring + 1)) / LIMITS.rings,
      Array.from({ length: LIMITS.ringSectors }, (_, sector) => (ring + sector) % 4),
    ),
  ),
});

const BOARDS = {
  'Corner Pub': unwrap(parseBoard(readFileSync('courses/corner-pub.darts.json'))),
  'Largest: 480 areas, 500 mm': withMostAreas(LIMITS.radiusMm),
  'Densest: 480 areas, 90 mm': withMostAreas(90),
};

function msOf(work) {
  const start = performance.now();
  work();
  return Math.round(performance.now() - start);
}

console.log('Goal for the heat map: under 500 ms.');
for (const [name, board] of Object.entries(BOARDS)) {
  const times = Array.from({ length: RUNS }, () =>
    msOf(() => heatOverlay(board, throwOddsOf(board, USUAL_SCATTER_MM))),
  );
  const median = times.toSorted((a, b) => a - b)[RUNS >> 1];
  const games = msOf(() => balanceOf(board, USUAL_SCATTER_MM));
  console.log(`${name}: heat map first ${times[0]} ms, median ${median} ms; whole games ${games} ms`);
}
console.log(`Load average: ${loadavg()[0].toFixed(1)}`);
