/** The solver's time and memory. Run with `npx tsx tests/bench/solver.ts`. */
import { execFileSync } from 'node:child_process';
import { hexesIn, indexIn } from '../../lib/core/hex/grid';
import { colOf, DIRECTIONS, hexAt, rowOf } from '../../lib/core/hex/hex';
import { fieldOf } from '../../lib/golf/course/field';
import { RULEBOOK } from '../../lib/golf/rules/rulebook';
import { printTable } from '../../lib/node/cli/output';
import { fixtureCourse } from '../unit/support';
import { bundleSubjects } from './bundle';
import { cpuMs, medianCpuMs } from './cpu-time';

const bundle = await bundleSubjects();
const { analysisOf, HoleSolution, plainExpected } = await import(bundle);

const [lanes] = fixtureCourse('three-lanes').sheets;
const holes = lanes.holes.map((_, index) => fieldOf(lanes, index, 'standard'));

const solve = (field, focus = 0, read = () => null) => new HoleSolution(field, RULEBOOK, focus).use(read);

const RULES = {
  rulebook: RULEBOOK,
  heaviest: { ...RULEBOOK, wedgeDice: 4, ironDice: 4, woodDice: 4, strokeLimit: 15, pickUpScore: 20 },
};

function report(title, heading, rows) {
  console.log(`\n${title}`);
  printTable([heading, ...rows]);
}

/** The first hole, with its ground repeated to fill a square sheet. */
function tiled(side) {
  const [field] = holes;
  const size = { col: 0, row: 0, cols: side, rows: side };
  const sources = hexesIn(size).map((hex) => indexIn(field, hexAt(colOf(hex) % field.cols, rowOf(hex) % field.rows)));
  return { ...field, ...size, lies: sources.map((at) => field.lies[at]), hills: sources.map((at) => field.hills[at]) };
}

/** A whole analysis in a process of its own, so that the peak of memory is its own too. */
function analyzeApart(field, rules, focus) {
  const script = `
    import { readFileSync } from 'node:fs';
    import { analysisOf, HoleSolution } from ${JSON.stringify(bundle)};
    analysisOf(new HoleSolution(JSON.parse(readFileSync(0, 'utf8')), ${JSON.stringify(rules)}, ${focus}));
    console.log(JSON.stringify(process.resourceUsage()));`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], {
    input: JSON.stringify(field),
  });
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(output.toString());
  return { ms: (userCPUTime + systemCPUTime) / 1000, megabytes: maxRSS / 1024 };
}

report(
  'three-lanes, six winds, no focus (CPU ms; after the first run, medians of 7)',
  ['Hole', 'First run', 'Solution', 'Whole analysis'],
  holes.map((field, index) => [
    index + 1,
    cpuMs(() => solve(field)).toFixed(0),
    medianCpuMs(7, () => solve(field)).toFixed(0),
    medianCpuMs(7, () => solve(field, 0, analysisOf)).toFixed(0),
  ]),
);

report(
  'Against the plain solver, six winds, no focus (CPU ms)',
  ['Course', 'Plain', 'Fast', 'Ratio'],
  ['pond-corner', 'scatter'].map((name) => {
    const field = fieldOf(fixtureCourse(name).sheets[0], 0, 'standard');
    const plain = cpuMs(() => DIRECTIONS.map((wind) => plainExpected(field, RULEBOOK, 0, wind)));
    const fast = medianCpuMs(7, () => solve(field));
    return [`${name}, ${field.cols} × ${field.rows}`, plain.toFixed(0), fast.toFixed(1), (plain / fast).toFixed(0)];
  }),
);

report(
  'By focus, three-lanes hole 1 (CPU ms, medians of 3)',
  ['Focus', 'Solution', 'Per level of focus'],
  [0, 1, 2, 3, 4, 5, 6].map((focus) => {
    const ms = medianCpuMs(3, () => solve(holes[0], focus));
    return [focus, ms.toFixed(0), (ms / (focus + 1)).toFixed(0)];
  }),
);

report(
  'By area: a whole analysis in a new process',
  ['Side', 'Rules', 'Focus', 'CPU ms', 'ms per 1,000 hexes', 'Peak MB'],
  [
    [48, 0],
    [64, 0],
    [96, 0],
    [128, 0],
    [128, 6],
    [128, 0, 'heaviest'],
  ].map(([side, focus, rules = 'rulebook']) => {
    const { ms, megabytes } = analyzeApart(tiled(side), RULES[rules], focus);
    return [side, rules, focus, ms.toFixed(0), ((1000 * ms) / side ** 2).toFixed(0), megabytes.toFixed(0)];
  }),
);
