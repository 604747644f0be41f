/** Measures the analysis of a board, as its workers run it: `npx tsx tests/bench/darts.ts`. */
import { readFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { seededRandom } from '../../lib/core/dice/random';
import { writePathData } from '../../lib/core/drawing/paths';
import { LIMITS } from '../../lib/core/file/limits';
import { unwrap } from '../../lib/core/file/problem';
import { shifting } from '../../lib/core/geometry/moves';
import { boxAt } from '../../lib/core/geometry/plane';
import { balanceOf } from '../../lib/darts/analysis/balance';
import { throwOddsOf } from '../../lib/darts/analysis/odds';
import { rebalance } from '../../lib/darts/analysis/rebalance';
import { newBoard, ringOf } from '../../lib/darts/board/board';
import { parseBoard, writeBoard } from '../../lib/darts/board/file';
import { findLayoutFaults } from '../../lib/darts/board/layout-findings';
import { drawBoard } from '../../lib/darts/drawing/board';
import { heatOverlay } from '../../lib/darts/drawing/overlays';
import { moveAreas } from '../../lib/darts/edit/areas';
import { ellipseIn, starAround } from '../../lib/darts/edit/figures';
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

const bundled = (name) => unwrap(parseBoard(readFileSync(`courses/${name}.darts.json`, 'utf8')));

/** Stars and ellipses that overlap at random, on a plain ring. */
function withShapes(amount, largestMm, tips = 5) {
  const random = seededRandom('shapes');
  const areas = Array.from({ length: amount }, (_, index) => {
    const [x, y] = [random.between(-70, 70), random.between(-70, 70)];
    const [width, height] = [random.between(0.3, 1) * largestMm, random.between(0.3, 1) * largestMm];
    const path =
      index % 2 ? ellipseIn(boxAt({ x, y }, { width, height })) : starAround({ x, y }, { x: x + width / 2, y }, tips);
    return { score: index % 4, outline: writePathData(path), extras: {} };
  });
  return unwrap(parseBoard(writeBoard({ ...newBoard('Benchmark'), rings: [ringOf(90, [1])], areas })));
}

/** The first one meets code that is not yet compiled. */
const BOARDS = {
  '50 shapes': withShapes(50, 60),
  'Pirate Face': bundled('pirate-face'),
  '500 shapes': withShapes(LIMITS.boardAreas, 16),
  '500 shapes, 19,000 points': withShapes(LIMITS.boardAreas, 8, 36),
  'Corner Pub': bundled('corner-pub'),
  'Largest: 480 areas, 500 mm': withMostAreas(LIMITS.radiusMm),
  'Densest: 480 areas, 90 mm': withMostAreas(90),
};

function msOf(work) {
  const start = performance.now();
  work();
  return Math.round(performance.now() - start);
}

const medianOf = (work) =>
  Array.from({ length: RUNS }, (_, run) => msOf(() => work(run))).sort((a, b) => a - b)[RUNS >> 1];

console.log(
  'Goal for the heat map: under 500 ms. Each run moves every shape first, so that it has to lay the board out anew.',
);
for (const [name, board] of Object.entries(BOARDS)) {
  const all = [...(board.areas ?? []).keys()];
  const map = (run) => {
    const moved = moveAreas({ ...board }, all, shifting({ x: run / 10, y: 0 }));
    heatOverlay(moved, throwOddsOf(moved, USUAL_SCATTER_MM));
  };
  const top = board.areas ? [board.areas.length - 1] : [];
  const times = {
    'heat map, first': msOf(() => map(-1)),
    median: medianOf(map),
    'drawing and findings': msOf(() => [drawBoard(board, 'color'), ...findLayoutFaults(board)]),
    'after moving a shape': medianOf((run) =>
      drawBoard(moveAreas({ ...board }, top, shifting({ x: run + 1, y: 0 })), 'color'),
    ),
    'whole games': msOf(() => balanceOf(board, USUAL_SCATTER_MM)),
    balancing: msOf(() => rebalance(board, USUAL_SCATTER_MM, 12)),
  };
  console.log(
    `${name}: ${Object.entries(times)
      .map(([what, ms]) => `${what} ${ms} ms`)
      .join('; ')}`,
  );
}
console.log(`Load average: ${loadavg()[0].toFixed(1)}`);
