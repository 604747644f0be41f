/** Finds the golf courses in a map. */

import { Refusal } from '../../core/file/problem';
import { gap } from '../../core/geometry/plane';
import { connectedGroups, groupBy } from '../../core/lists';
import { count } from '../../core/words';
import { withCourseNames } from './course-names';
import { centerOfFeature, type Feature, type FlatMap, featureCovers, isArea, ofKind, spanOfFeature } from './features';
import { isPlayed } from './kinds';
import type { MappedCourse } from './mapped-course';
import { splitClub } from './split-club';

/** These are in meters. Outlines are drawn loosely, and the holes of one course are never far apart. A tracing may skip some. */
const OUTLINE_SLACK = 40;
const NEIGHBORHOOD = { mapped: 400, traced: 1500 };

const MOST_OUTLINES = 2000;

/** The limits are several times what the largest clubs have. They bound the work of matching tees to greens. */
const MOST_GOLF = { holesAndGreens: 400, all: 3000 };

const ONLY_OUTLINE =
  'The file has only the outline of a golf course. Its holes and greens are not mapped in OpenStreetMap yet.';
const NO_GOLF = 'There is no golf in this file: nothing is tagged as a hole, a green or a pin.';

/** Groups features by the squares of a grid that touch each other. */
function clusters(features: readonly Feature[], side: number): Feature[][] {
  const squareOf = (feature: Feature, right = 0, down = 0): string => {
    const { x, y } = centerOfFeature(feature);
    return `${Math.floor(x / side) + right} ${Math.floor(y / side) + down}`;
  };
  const squares = groupBy(features, squareOf);
  const around = ([first]: readonly Feature[]): Feature[][] =>
    [-1, 0, 1].flatMap((right) => [-1, 0, 1].map((down) => squares.get(squareOf(first, right, down)) ?? []));
  return connectedGroups(squares.values(), around).map((group) => group.flat());
}

const hasHoles = ({ golf }: MappedCourse): boolean =>
  golf.some(({ kind, paths }) => kind === 'green' || kind === 'pin' || (kind === 'hole' && paths[0].length > 1));

const holesMapped = ({ golf }: MappedCourse): number => ofKind(golf, 'hole').length + ofKind(golf, 'green').length;

/** The course that the user most likely came for is named and well mapped. */
const likeliestFirst = (a: MappedCourse, b: MappedCourse): number =>
  Number(!a.name) - Number(!b.name) || holesMapped(b) - holesMapped(a);

export const isTooLarge = ({ golf }: MappedCourse): boolean =>
  golf.length > MOST_GOLF.all ||
  golf.filter(({ kind }) => kind === 'hole' || kind === 'green' || kind === 'pin').length > MOST_GOLF.holesAndGreens;

/** Reads tags such as `golf:course=18_hole` and `holes=9`. */
const statedHolesOf = ({ tags }: Feature): number | undefined =>
  Number(/^(\d{1,2})([_ ]holes?)?$/.exec(tags['golf:course'] ?? tags.holes ?? '')?.[1]) || undefined;

/** Returns clubs by their outlines, and clusters of golf that lie in none. */
function clubsIn({ features, scaleAt, traced }: FlatMap, outlines: readonly Feature[]): MappedCourse[] {
  // A course's outline may lie within that of its resort.
  const areas = outlines.filter(isArea).sort((a, b) => spanOfFeature(a) - spanOfFeature(b));
  const outlineOf = (feature: Feature): Feature | undefined => {
    const center = centerOfFeature(feature);
    const around = (reach: number): Feature | undefined => areas.find((each) => featureCovers(each, center, reach));
    return around(0) ?? around(OUTLINE_SLACK / scaleAt(center));
  };
  const placed = features
    .filter(({ kind }) => isPlayed(kind))
    .map((feature) => ({ feature, outline: outlineOf(feature) }));
  // The parts of a multipolygon share their name.
  const groups = groupBy(placed, ({ outline }) => outline?.name || outline);
  return [...groups.values()].flatMap((group): MappedCourse[] => {
    const [golf, { outline }] = [withCourseNames(group.map(({ feature }) => feature)), group[0]];
    if (outline) {
      const grounds = areas.filter((each) => each === outline || (each.name !== '' && each.name === outline.name));
      return [{ name: outline.name, golf, grounds, statedHoles: statedHolesOf(outline) }];
    }
    const side = NEIGHBORHOOD[traced ? 'traced' : 'mapped'] / scaleAt(centerOfFeature(golf[0]));
    const points = outlines.filter((each) => !isArea(each));
    const nameNear = (cluster: readonly Feature[]): string | undefined =>
      points.find((each) => cluster.some((member) => gap(centerOfFeature(member), centerOfFeature(each)) < side))?.name;
    const found = clusters(golf, side);
    const tracedName = (cluster: readonly Feature[]): string | undefined =>
      found.length === 1 ? traced?.name : traced && cluster[0].tags['golf:course:name'];
    return found.map((cluster) => ({ name: nameNear(cluster) ?? tracedName(cluster) ?? '', golf: cluster }));
  });
}

/** Gives a function that numbers each name that it has seen before, and each that is empty. */
function distinctNames(): (name: string) => string {
  const seen = new Map<string, number>();
  return (name) => {
    const namesakes = (seen.get(name) ?? 0) + 1;
    seen.set(name, namesakes);
    return name && namesakes === 1 ? name : `${name || 'Unnamed course'} ${namesakes}`;
  };
}

/** Throws a `Refusal` if there are none. */
export function findCourses(map: FlatMap): MappedCourse[] {
  const outlines = ofKind(map.features, 'course');
  if (outlines.length > MOST_OUTLINES)
    throw new Refusal(`The file has more than ${count(MOST_OUTLINES, 'golf course')}. Export a smaller area.`);
  const clubs = clubsIn(map, outlines).filter(hasHoles).sort(likeliestFirst);
  if (clubs.length === 0) throw new Refusal(map.whyEmpty ?? (outlines.length > 0 ? ONLY_OUTLINE : NO_GOLF));
  const [clubName, courseName] = [distinctNames(), distinctNames()];
  return clubs.flatMap((club) => {
    const name = clubName(club.name);
    const courses = isTooLarge(club) ? [] : splitClub(club, map.scaleAt(centerOfFeature(club.golf[0])));
    return courses.length < 2
      ? { ...club, name: courseName(name) }
      : courses
          .filter(hasHoles)
          .sort(likeliestFirst)
          .map((course) => ({ ...course, name: courseName(course.name || name), club: name, grounds: club.grounds }));
  });
}

export function describeCourse({ golf }: MappedCourse): string {
  return `${count(ofKind(golf, 'hole').length, 'hole line')}, ${count(ofKind(golf, 'green').length, 'green')}`;
}
