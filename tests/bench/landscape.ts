/** Times the built command line on six sheets, and on the same as one landscape: `npx tsx tests/bench/landscape.ts`. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { writeCourse } from '../../lib/golf/course/write';
import { fitCourse } from '../../lib/golf/edit/fit-pages';
import { joinSheets } from '../../lib/golf/edit/join-sheets';
import { withFrames } from '../../lib/golf/edit/page-choice';
import { medianCpuMs } from './cpu-time';
import { SIX_SHEETS } from './six-sheets';

const RUNS = 5;
const FOLDER = 'test-results/landscape';
const PDF = `--paper a4 -o ${FOLDER}/out.pdf`;
const JOBS = {
  analyze: 'analyze',
  coach: 'coach',
  pdf: `pdf ${PDF}`,
  'pdf, overview and report': `pdf --include overview,report ${PDF}`,
};

function clockMs(call, file) {
  const start = performance.now();
  execFileSync(process.execPath, ['dist/cli.js', ...call.split(' '), file], { stdio: 'ignore' });
  return performance.now() - start;
}

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

mkdirSync(FOLDER, { recursive: true });
for (const course of SIX_SHEETS) {
  const joined = joinSheets(course);
  const files = [course, joined].map((each, index) => {
    writeFileSync(`${FOLDER}/${index}.course.json`, writeCourse(each));
    return `${FOLDER}/${index}.course.json`;
  });
  const rows = Object.entries(JOBS).map(([job, call]) => {
    // The two take turns, so that a busy moment hits both alike.
    const runs = Array.from({ length: RUNS }, () => files.map((file) => clockMs(call, file)));
    const [sheets, landscape] = [0, 1].map((index) => Math.round(median(runs.map((run) => run[index]))));
    return { job, sheets, landscape, ratio: (landscape / sheets).toFixed(2) };
  });
  console.table(rows);
  const unframed = { ...joined, sheets: [withFrames(joined.sheets[0], [])] };
  const [joinMs, fitMs] = [() => joinSheets(course), () => fitCourse(unframed, 'a4')].map((work) =>
    medianCpuMs(RUNS, work),
  );
  console.log(`Joining takes ${joinMs.toFixed(0)} ms, and fitting the pages ${fitMs.toFixed(0)} ms.`);
}
