/** Measures the route and the command line on the files that ask the most of them: `npx tsx tests/bench/heavy.ts`. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer } from '../e2e/support/server';
import { denseBoard, manyDecorations, manyTees, manyZones, stackedZones } from './heavy-files';
import { underLoad } from './server-load';

const FILES = {
  'Linden Park': readFileSync('courses/linden-park.course.json'),
  'Dense board, die 60': denseBoard(60),
  'Dense board, die 200': denseBoard(200),
  Tees: manyTees(),
  'Tees in water': manyTees('w'),
  Zones: manyZones(),
  'Stacked zones': stackedZones(250),
  Decorations: manyDecorations(),
};

const REQUESTS = [
  ['Linden Park', 'include=report'],
  ['Dense board, die 60', 'include=report'],
  ['Dense board, die 200', 'include=report'],
  ['Tees', ''],
  ['Zones', 'layout=poster'],
  ['Stacked zones', 'layout=hole'],
  ['Decorations', ''],
];

const CALLS = [
  ['Dense board, die 60', 'analyze -'],
  ['Dense board, die 200', 'analyze -'],
  ['Tees', 'check -'],
  ['Tees in water', 'check -'],
  ['Tees', 'pdf - -o -'],
  ['Tees', 'pdf - -o - --layout poster'],
  ['Tees', 'pdf - -o - --layout hole'],
  ['Tees', 'image - -o map.svg'],
  ['Tees', 'image - -o map.png'],
  ['Tees', 'analyze - --hole 1'],
  ['Tees', 'simulate - --hole 1 --focus 0 --rounds 10000 --seed 1'],
  ['Zones', 'pdf - -o - --layout poster'],
  ['Zones', 'image - -o map.png'],
  ['Zones', 'analyze -'],
  ['Decorations', 'check -'],
  ['Decorations', 'image - -o map.png'],
];

const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;

for (const [name, query] of REQUESTS) {
  const server = await startServer(process.env.HEXLINKS_TEST_PORT ?? 4319);
  const { result, ms, mostMb, slowestPageMs } = await underLoad(server, () => server.print(FILES[name], query)).finally(
    server.stop,
  );
  console.log(`${name}, ?${query}: ${result.status} in ${seconds(ms)}, ${mostMb} MB, home page ${slowestPageMs} ms`);
}

const cwd = mkdtempSync(join(tmpdir(), 'hexlinks-bench-'));
for (const [name, call] of CALLS) {
  const start = performance.now();
  const { status } = spawnSync(process.execPath, [join(process.cwd(), 'dist/cli.js'), ...call.split(' ')], {
    cwd,
    input: FILES[name],
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  console.log(`${name}, ${call}: exit code ${status} in ${seconds(performance.now() - start)}`);
}
rmSync(cwd, { recursive: true });
console.log(`Load average: ${loadavg()[0].toFixed(1)}`);
