/** Measures `POST /api/pdf` on the built app: `npx tsx tests/bench/print.ts`. */
import { readFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { MEGABYTE } from '../../lib/core/file/limits';
import { unwrap } from '../../lib/core/file/problem';
import { hexesIn } from '../../lib/core/hex/grid';
import { colOf, hexAt, rowOf } from '../../lib/core/hex/hex';
import { blankSheet, courseOf, tileAt } from '../../lib/golf/course/course';
import { parseCourse } from '../../lib/golf/course/read';
import { writeCourse } from '../../lib/golf/course/write';
import { updateTiles } from '../../lib/golf/edit/paint';
import { startServer } from '../e2e/support/server';
import { underLoad } from './server-load';

const WARM_UPS = 3;
const RUNS = 7;
const AT_ONCE = 20;

const [starter] = unwrap(parseCourse(readFileSync('courses/heron-marsh.course.json', 'utf8'))).sheets;
const eighteenHoles = writeCourse(courseOf('Benchmark', Array(6).fill(starter)));

/** The starter's ground, repeated, so that every size is equally dense. */
function courseOfSize(size) {
  const sheet = updateTiles(blankSheet(size), hexesIn(blankSheet(size)), (_tile, hex) =>
    tileAt(starter, hexAt(colOf(hex) % starter.cols, rowOf(hex) % starter.rows)),
  );
  return writeCourse(courseOf('Benchmark', [{ ...sheet, holes: starter.holes }]));
}

async function timed(request) {
  const start = performance.now();
  const response = await request();
  const { byteLength } = await response.arrayBuffer();
  return { ms: performance.now() - start, bytes: byteLength, status: response.status };
}

async function measure(name, body, query) {
  const runs = [];
  for (let run = 0; run < WARM_UPS + RUNS; run++) runs.push(await timed(() => server.print(body, query)));
  if (runs.some(({ status }) => status !== 200)) throw new Error(`${name} was not printed.`);
  const sorted = runs.slice(WARM_UPS).sort((a, b) => a.ms - b.ms);
  const median = sorted[RUNS >> 1];
  const range = `${sorted[0].ms.toFixed(0)} to ${sorted[RUNS - 1].ms.toFixed(0)}`;
  console.log(`${name}: median ${median.ms.toFixed(0)} ms (${range}), ${(median.bytes / MEGABYTE).toFixed(2)} MB`);
  return median;
}

async function measureRush() {
  const { result, ms, mostMb, slowestPageMs } = await underLoad(server, () =>
    Promise.all(Array.from({ length: AT_ONCE }, () => timed(() => server.print(eighteenHoles)))),
  );
  const printed = result.filter(({ status }) => status === 200).length;
  console.log(`${AT_ONCE} at once: ${printed} printed in ${ms.toFixed(0)} ms`);
  console.log(`  resident memory: ${mostMb} MB at the highest sample`);
  console.log(`  slowest load of the home page: ${slowestPageMs} ms`);
}

const server = await startServer(process.env.HEXLINKS_TEST_PORT ?? 4319);
try {
  await measure('18 holes (goal: under 500 ms and 1 MB)', eighteenHoles);
  await measure('18 holes, a page each', eighteenHoles, 'layout=hole');
  await measureRush();
  const small = await measure('1,600 hexes', courseOfSize({ cols: 40, rows: 40 }));
  const large = await measure('16,000 hexes', courseOfSize({ cols: 125, rows: 128 }));
  const [time, size] = [large.ms / small.ms, large.bytes / small.bytes].map((ratio) => ratio.toFixed(1));
  console.log(`Ten times the hexes (goal: at most 12): ${time} times the time, ${size} times the bytes`);
  console.log(`Load average: ${loadavg()[0].toFixed(1)}`);
} finally {
  await server.stop();
}
