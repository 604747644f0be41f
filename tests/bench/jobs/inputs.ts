/** The inputs follow from a seed, so that no code can be tuned to them. The release makes the courses, as it has to read them too. */
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { times } from 'es-toolkit/compat';
import { seededRandom } from '../../../lib/core/dice/random';
import { writePathData } from '../../../lib/core/drawing/paths';
import { LIMITS } from '../../../lib/core/file/limits';
import { unwrap } from '../../../lib/core/file/problem';
import { boxAt } from '../../../lib/core/geometry/plane';
import { ellipseIn, starAround } from '../../../lib/darts/edit/figures';
import { parseCourse } from '../../../lib/golf/course/read';
import { playableHoles } from '../../../lib/golf/rules/setup';
import { resultLink } from '../../../lib/golf/sharing/event-links';
import { writeWork } from '../../../lib/work/work';
import { area, box, green, node, osmXml, way } from '../../fixtures/maps';
import { eventOn, playedAtRandom } from '../../unit/golf/events/support';

const WIDE = 112;
const TIP = 'Water guards the green. Land short, and let the wind carry you on.';

/** Most jobs run on a usual input, and on one of ten times its size or the largest that is allowed. */
export const SHEETS = ['one-sheet.course.json', 'wide-sheet.course.json'];
export const ROUNDS = ['18-holes.course.json', '72-holes.course.json'];
export const BOARDS = ['rings.darts.json', '50-shapes.darts.json', '500-shapes.darts.json'];
export const MAPS = ['club.osm', 'club-in-town.osm'];
/** With 18 holes, 85 named sets come near the limit of 600 pages. */
export const NAMES = ['9-names.txt', '85-names.txt'];
export const RESULTS = ['30-results.txt', '300-results.txt'];
export const BACKUPS = ['30-designs.json', '300-designs.json'];

export const amountIn = (input) => Number.parseInt(input, 10);

/** The same holes, with their ground repeated over a sheet of ten times the area. */
function widened({ terrain, areas, ...rest }) {
  return {
    ...rest,
    terrain: times(WIDE, (row) => ''.padEnd(WIDE, terrain[row % terrain.length])),
    areas: times(WIDE, (row) => (areas[row] ?? '').padEnd(WIDE, '.')),
  };
}

const boardOf = (fields) => ({ format: 'hexlinks-darts', version: 1, name: 'Benchmark', ...fields });

/** Stars and ellipses overlap at random, on a plain ring. */
function withShapes(amount, random) {
  const largestMm = 400 / Math.sqrt(amount);
  const areas = times(amount, (index) => {
    const [x, y] = times(2, () => random.between(-70, 70));
    const [width, height] = times(2, () => random.between(0.3, 1) * largestMm);
    const path =
      index % 2 ? ellipseIn(boxAt({ x, y }, { width, height })) : starAround({ x, y }, { x: x + width / 2, y }, 5);
    return { score: index % 4, outline: writePathData(path) };
  });
  return boardOf({ rings: [{ outerMm: 90, scores: [1] }], areas });
}

/** Eighteen holes lie side by side, among this many houses and trees. */
function clubAmong(things, random) {
  const holes = times(18, (index) => {
    const [east, par] = [index * 90, [4, 3, 5][index % 3]];
    const length = { 3: 160, 4: 390, 5: 520 }[par] + random.between(-25, 25);
    return [
      way({ golf: 'hole', ref: `${index + 1}`, par: `${par}` }, [east, 0], [east, length]),
      green([east, length]),
      area({ golf: 'fairway' }, box(east - 15, 130, east + 15, length)),
    ];
  });
  const town = times(things, (index) => {
    const [east, north] = [random.between(-300, 1800), random.between(-300, 800)];
    return index % 2
      ? node({ natural: 'tree' }, [east, north])
      : area({ building: 'yes' }, box(east, north, east + 4, north + 4));
  });
  return osmXml([...holes.flat(), ...town]);
}

function backupOf(amount, designs) {
  const entryOf = (index) => ({
    id: `design${index}`,
    file: { savedAt: index + 1, text: JSON.stringify({ ...designs[index % designs.length], name: `Design ${index}` }) },
    versions: [],
    games: [],
  });
  return { format: 'hexlinks-backup', version: 1, designs: times(amount, entryOf) };
}

export function writeInputs({ folder, inputs }, seed) {
  const random = seededRandom(seed);
  const call = [join(folder, 'dist/cli.js'), 'generate', '--holes', '18', '--seed', seed, '-o', '-'];
  const text = execFileSync(process.execPath, call, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'ignore'] });
  // The coach's own tips would be renewed in one build and not in the other.
  const round = JSON.parse(text, (key, value) => (key === 'tip' ? TIP : value));
  const withSheets = (sheets) => ({ ...round, sheets });
  const rings = boardOf({
    rings: times(4, (ring) => ({ outerMm: 22 * (ring + 1), scores: times(1 + 4 * ring, () => random.int(0, 6)) })),
  });
  const course = unwrap(parseCourse(JSON.stringify(round)));
  const event = eventOn({ holes: playableHoles(course) }, course);
  const sheet = withSheets(round.sheets.slice(0, 1));
  const each = (names, make) => Object.fromEntries(names.map((name) => [name, make(amountIn(name))]));
  const files = {
    [SHEETS[0]]: sheet,
    [SHEETS[1]]: withSheets([widened(round.sheets[0])]),
    [ROUNDS[0]]: round,
    [ROUNDS[1]]: withSheets(times(LIMITS.courseHoles / 18, () => round.sheets).flat()),
    [BOARDS[0]]: rings,
    ...each(BOARDS.slice(1), (amount) => withShapes(amount, random)),
    [MAPS[0]]: clubAmong(2000, random),
    [MAPS[1]]: clubAmong(20_000, random),
    ...each(NAMES, (amount) => times(amount, (index) => `Player ${index + 100}`).join('\n')),
    // The release reads only the first version.
    'cup.event.json': { ...JSON.parse(writeWork(event)), version: 1, course: round },
    ...each(RESULTS, (amount) =>
      times(amount, (index) =>
        resultLink(playedAtRandom(event, `Player ${index + 100}`).result, 'http://localhost'),
      ).join('\n'),
    ),
    ...each(BACKUPS, (amount) => backupOf(amount, [round, sheet, rings])),
  };
  for (const [name, content] of Object.entries(files))
    writeFileSync(join(inputs, name), typeof content === 'string' ? content : JSON.stringify(content));
}
