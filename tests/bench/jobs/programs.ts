/** A program calls the package or the route again and again, so each job is timed after it has run twice. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BOARDS, ROUNDS, SHEETS } from './inputs';

const WARM_UPS = 2;

const repeated = (work) => {
  const warm = new Set();
  return async (build, input) => {
    const text = readFileSync(join(build.inputs, input), 'utf8');
    for (let run = 0; run < WARM_UPS && !warm.has(build); run++) await work(build, text);
    warm.add(build);
    const start = performance.now();
    await work(build, text);
    return { s: (performance.now() - start) / 1000 };
  };
};

/** The file is read afresh each time, so that nothing is known about it. */
const inPackage = (work) =>
  repeated(async ({ folder }, text) => {
    const hexlinks = await import(pathToFileURL(join(folder, 'dist/index.js')).href);
    const parse = text.includes('hexlinks-darts') ? hexlinks.parseBoard : hexlinks.parseCourse;
    await work(hexlinks, parse(text).value);
  });

export const PACKAGE_JOBS = [
  ['parse', [...SHEETS, ...ROUNDS, ...BOARDS], inPackage(() => undefined)],
  [
    'reportOnHole',
    SHEETS,
    inPackage(({ holesOf, reportOnHole }, course) => holesOf(course).map((hole) => reportOnHole(hole))),
  ],
  [
    'coachOnHole',
    SHEETS,
    inPackage(({ holesOf, coachOnHole }, course) => holesOf(course).map((hole) => coachOnHole(hole))),
  ],
  ['makePdf', [...SHEETS, ...ROUNDS, ...BOARDS], inPackage(({ makePdf }, design) => makePdf(design))],
];

const byRoute = (query) =>
  repeated(async ({ server }, text) => {
    const response = await server.print(text, query);
    if (!response.ok) throw new Error(await response.text());
    await response.arrayBuffer();
  });

export const ROUTE_JOBS = [
  ['pdf', [...SHEETS, ...ROUNDS, ...BOARDS], byRoute('')],
  ['pdf with a report', [SHEETS[0], ROUNDS[0]], byRoute('include=report')],
];
