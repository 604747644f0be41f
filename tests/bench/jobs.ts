/**
 * Times every job through every interface, in this build and in the last release: `npm run bench`.
 * Words after `--` choose the jobs whose names have them all. `--seed` gives other inputs, and `--runs` is how often each job runs.
 */
import { mkdtempSync, rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { median } from 'es-toolkit';
import { findBrowser } from '../../scripts/support/browser.js';
import { buildPrograms } from '../../scripts/support/dist.js';
import { buildRelease } from '../../scripts/support/releases.js';
import { folderOfRelease, RELEASES } from '../../scripts/support/test-builds.js';
import { startServer } from '../e2e/support/server';
import { COMMAND_JOBS } from './jobs/commands';
import { writeInputs } from './jobs/inputs';
import { PACKAGE_JOBS, ROUTE_JOBS } from './jobs/programs';
import { SCREEN_JOBS } from './jobs/screens';

const PORT = Number(process.env.HEXLINKS_TEST_PORT ?? 4319);

/** Each job is a name, the inputs that it is run on, and a function from a build and an input to some figures. */
const INTERFACES = { command: COMMAND_JOBS, package: PACKAGE_JOBS, route: ROUTE_JOBS, screen: SCREEN_JOBS };

const { values: flags, positionals: words } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: 'string', default: String(Date.now()) }, runs: { type: 'string', default: '3' } },
});

const chosen = Object.entries(INTERFACES)
  .flatMap(([via, jobs]) =>
    jobs.flatMap(([job, inputs, run]) => inputs.map((input) => ({ name: `${via}: ${job}, ${input}`, input, run }))),
  )
  .filter(({ name }) => words.every((word) => name.includes(word)));

const rounded = (figure) => Number(figure.toPrecision(3));

/** The builds take turns, so that a busy moment hits both alike. A release may be too slow to finish, but this build may not. */
async function compare({ name, input, run }, [now, before]) {
  const runs = { now: [], before: [] };
  for (let round = 0; round < Number(flags.runs); round++) {
    runs.now.push(await run(now, input));
    if (runs.before.length === round)
      runs.before.push(...(await Promise.allSettled([run(before, input)])).flatMap(({ value }) => value ?? []));
  }
  const figures = Object.keys(runs.now[0]).map((figure) => {
    const [is, was] = [runs.now, runs.before].map((each) => median(each.map((figures) => figures[figure])));
    const change = Number.isNaN(was) ? 'the release failed' : `${(is / was).toFixed(2)} × ${rounded(was)}`;
    return `${rounded(is)} ${figure} (${change})`;
  });
  console.log(`${name}\n    ${figures.join('; ')}`);
}

const release = RELEASES.at(-1);
await buildPrograms();
buildRelease(release);

const inputs = mkdtempSync(join(tmpdir(), 'hexlinks-bench-'));
const browser = await chromium.launch({ executablePath: await findBrowser() });
const builds = [];
try {
  writeInputs({ folder: folderOfRelease(release), inputs }, flags.seed);
  for (const folder of [resolve('.'), folderOfRelease(release)])
    builds.push({ folder, inputs, browser, server: await startServer(PORT + builds.length, {}, folder) });
  console.log(
    `Seed ${flags.seed}, medians of ${flags.runs}. In brackets is the ratio to release ${release}, and its figure.`,
  );
  for (const job of chosen) await compare(job, builds);
  console.log(`Load average: ${loadavg()[0].toFixed(1)}`);
} finally {
  await Promise.all([browser.close(), ...builds.map(({ server }) => server.stop())]);
  rmSync(inputs, { recursive: true });
}
