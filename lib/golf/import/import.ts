import { LIMITS } from '../../core/file/limits';
import { Refusal, unwrap } from '../../core/file/problem';
import type { FileContent } from '../../core/file/text';
import { lengthOfLine } from '../../core/geometry/lines';
import { count } from '../../core/words';
import { blankSheet, type Course, courseOf, DRAFT_HOLE, totalHexes } from '../course/course';
import { shareOutAreas } from '../edit/areas';
import { centerOfFeature, type FlatMap, flatten, ofKind } from './features';
import { findHoles, type RealHole } from './holes';
import { METERS_PER_HEX, packLanes } from './lanes';
import { putInOrder } from './order';
import { paintLane, WIDENING } from './paint';
import { readMap } from './read';
import { featuresAround, findSites, type Site } from './sites';

const OSM_CREDIT =
  'Map data © OpenStreetMap contributors, under the Open Database License (ODbL): openstreetmap.org/copyright';

/** Several times what the largest clubs have. It bounds the work of matching tees to greens. */
const MOST_GOLF_FEATURES = { holesAndGreens: 400, all: 3000 };

export interface GolfMap {
  readonly map: FlatMap;
  readonly sites: readonly Site[];
}

export interface Imported {
  readonly course: Course;
  readonly assumptions: readonly string[];
}

/** Throws a `Refusal` if the file cannot be read, or has no golf in it. */
export function openGolfMap(content: FileContent): GolfMap {
  const map = flatten(unwrap(readMap(content)));
  return { map, sites: findSites(map) };
}

/** The usual limits, in meters, for a par 3 and a par 4. */
const parByLength = ({ line }: RealHole): number => 3 + [230, 430].filter((limit) => lengthOfLine(line) > limit).length;

/** Makes the best playable course of a site, and says what it had to assume. */
export function importSite(map: FlatMap, site: Site): Imported {
  const ends = site.golf.filter(({ kind }) => kind === 'hole' || kind === 'green' || kind === 'pin').length;
  if (ends > MOST_GOLF_FEATURES.holesAndGreens || site.golf.length > MOST_GOLF_FEATURES.all)
    throw new Refusal(`${site.name} has too many holes to be one course. Export a smaller area.`);
  const assumptions: string[] = [];
  const assume = (assumption: string): void => void assumptions.push(assumption);
  const features = featuresAround(map, site);
  const found = findHoles(features, assume);
  if (found.length === 0)
    throw new Refusal(
      `${site.name} has no hole that could be played: only practice greens, or lines too short for a hole.`,
    );
  const [clubhouse] = ofKind(features, 'clubhouse').map(centerOfFeature);
  const packed = packLanes(putInOrder(found, clubhouse ?? null, assume).slice(0, LIMITS.courseHoles));
  const fitting = packed.filter(
    (_, index) => totalHexes(packed.slice(0, index + 1).map(({ size }) => size)) <= LIMITS.courseHexes,
  );
  const holes = fitting.flatMap(({ lanes }) => lanes.map(({ hole }) => hole));
  if (holes.length < found.length)
    assume(`Left out ${count(found.length - holes.length, 'hole')} beyond what a course can hold.`);

  let madeFairways = 0;
  const sheets = fitting.map(({ size, lanes }) => {
    const drafts = lanes.map(({ hole }) => ({ ...DRAFT_HOLE, name: hole.name, par: hole.par ?? parByLength(hole) }));
    const bare = shareOutAreas(
      { ...blankSheet(size), holes: drafts },
      lanes.map(({ line }, owner) => ({ owner, line })),
    );
    return lanes.reduce((sheet, lane, index) => {
      const painted = paintLane(
        sheet,
        index,
        lane,
        features,
        holes.filter((hole) => hole !== lane.hole).map(({ line }) => line),
      );
      madeFairways += Number(painted.madeFairway);
      return painted.sheet;
    }, bare);
  });
  if (madeFairways > 0) assume(`Drew a fairway along ${count(madeFairways, 'hole')} without one.`);
  const parless = holes.filter(({ par }) => par === null).length;
  if (parless > 0) assume(`Took the par of ${count(parless, 'hole')} from the length.`);
  const notes = [
    `Imported from OpenStreetMap. A hex is about ${METERS_PER_HEX} m along a hole; widths and greens are enlarged ${WIDENING} times.`,
    ...assumptions,
  ].join('\n');
  return { course: { ...courseOf(site.name, sheets), credit: OSM_CREDIT, notes }, assumptions };
}
