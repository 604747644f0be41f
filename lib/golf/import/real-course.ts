/** The first half of an import finds the holes of a course on its real map. */

import { LIMITS } from '../../core/file/limits';
import { Refusal } from '../../core/file/problem';
import type { FileContent } from '../../core/file/text';
import { gap, type Point } from '../../core/geometry/plane';
import { nearest, sum } from '../../core/numbers';
import { count } from '../../core/words';
import { centerOfFeature, type FlatMap, flatten, ofKind } from './features';
import { findCourses, isTooLarge } from './find-courses';
import { findHoles, spareGreens } from './holes/find-holes';
import { putInOrder } from './holes/order';
import { type MapArea, mapAreaOf } from './map-area';
import type { MappedCourse } from './mapped-course';
import { readMap } from './read/read';
import type { RealHole } from './real-hole';

const OSM_CREDIT =
  'Map data © OpenStreetMap contributors, under the Open Database License (ODbL): openstreetmap.org/copyright';

export interface GolfMap {
  readonly map: FlatMap;
  readonly courses: readonly MappedCourse[];
}

/** A real course is one course as the map has it. It is plain data, so it can go from a worker to the screen and back. */
export interface RealCourse extends MapArea {
  readonly name: string;
  readonly source: string;
  readonly credit: string;
  /** The holes are in the order of play. */
  readonly holes: readonly RealHole[];
  /** These are the assumptions that no correction of the holes would change. */
  readonly assumptions: readonly string[];
}

/** Throws a `Refusal` if the file cannot be read, or has no golf in it. */
export function openGolfMap(content: FileContent): GolfMap {
  const map = flatten(readMap(content));
  return { map, courses: findCourses(map) };
}

/** More greens than this without a hole are those of another course. */
const MOST_PRACTICE_GREENS = 5;

/** A round starts and ends at the clubhouse. If the map has none, the practice greens tell where it is. */
function homeOf({ features }: MapArea, holes: readonly RealHole[]): Point | null {
  const [clubhouse] = ofKind(features, 'clubhouse').map(centerOfFeature);
  const greens = spareGreens(features, holes).map(centerOfFeature);
  if (clubhouse || greens.length > MOST_PRACTICE_GREENS) return clubhouse ?? null;
  return nearest(greens, (green) => sum(greens.map((other) => gap(green, other))));
}

export function realCourseOf(map: FlatMap, mapped: MappedCourse): RealCourse {
  if (isTooLarge(mapped))
    throw new Refusal(`${mapped.name} has too many holes to be one course. Export a smaller area.`);
  const assumptions = [...map.remarks, ...(mapped.remarks ?? [])];
  const assume = (assumption: string): void => void assumptions.push(assumption);
  const area = mapAreaOf(map, mapped, assume);
  const found = findHoles(area.features, mapped.statedHoles ?? null, assume);
  if (found.length === 0)
    throw new Refusal(
      `${mapped.name} has no hole that could be played: only practice greens, or lines too short for a hole.`,
    );
  if (found.length > LIMITS.courseHoles)
    assume(`Left out ${count(found.length - LIMITS.courseHoles, 'hole')} beyond what a course can hold.`);
  return {
    ...area,
    name: mapped.name,
    source: map.traced ? 'a traced map' : 'OpenStreetMap',
    credit: !map.traced || map.traced.isFromOsm ? OSM_CREDIT : '',
    holes: putInOrder(found, homeOf(area, found), assume).slice(0, LIMITS.courseHoles),
    assumptions,
  };
}
