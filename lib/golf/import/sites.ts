/** Finds the golf courses in a map. */
import { Refusal } from '../../core/file/problem';
import { type Box, boxAround, gap, inset, middleOf, minus, times } from '../../core/geometry/plane';
import { count, quote } from '../../core/words';
import { centerOfFeature, covers, type Feature, type FlatMap, movedFeature, ofKind } from './features';

export interface Site {
  readonly name: string;
  /** Its holes, tees, fairways, greens and pins. */
  readonly golf: readonly Feature[];
}

const PLAYED = new Set(['hole', 'tee', 'fairway', 'green', 'pin']);

/** In meters. Outlines are drawn loosely, and the holes of one course are never far apart. */
const OUTLINE_SLACK = 40;
const NEIGHBORHOOD = 400;
const SURROUNDINGS = 150;

const MOST_OUTLINES = 2000;
const MOST_LISTED = 25;

/** Groups features by the squares of a grid that touch each other. */
function clusters(features: readonly Feature[], side: number): Feature[][] {
  const squares = new Map<string, { x: number; y: number; members: Feature[] }>();
  for (const feature of features) {
    const center = centerOfFeature(feature);
    const [x, y] = [Math.floor(center.x / side), Math.floor(center.y / side)];
    const square = squares.get(`${x} ${y}`) ?? { x, y, members: [] };
    square.members.push(feature);
    squares.set(`${x} ${y}`, square);
  }
  const groups: Feature[][] = [];
  for (const [key, start] of squares) {
    const group = [start];
    squares.delete(key);
    for (const { x, y } of group) {
      for (const near of [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => `${x + dx} ${y + dy}`))) {
        const square = squares.get(near);
        if (square && squares.delete(near)) group.push(square);
      }
    }
    groups.push(group.flatMap(({ members }) => members));
  }
  return groups;
}

const hasHoles = ({ golf }: Site): boolean =>
  golf.some(({ kind, paths }) => kind === 'green' || kind === 'pin' || (kind === 'hole' && paths[0].length > 1));

const holesMapped = ({ golf }: Site): number => ofKind(golf, 'hole').length + ofKind(golf, 'green').length;

/** The course that the user most likely came for is named and well mapped. */
const likeliestFirst = (a: Site, b: Site): number =>
  Number(!a.name) - Number(!b.name) || holesMapped(b) - holesMapped(a);

/** Courses by their outlines, and clusters of golf that lie in none. */
export function findSites({ features, scaleAt }: FlatMap): Site[] {
  const outlines = ofKind(features, 'course');
  const golf = features.filter(({ kind }) => PLAYED.has(kind));
  if (outlines.length > MOST_OUTLINES)
    throw new Refusal(`The file has more than ${count(MOST_OUTLINES, 'golf course')}. Export a smaller area.`);
  const members = new Map<Feature | string, Feature[]>();
  const loose: Feature[] = [];
  for (const feature of golf) {
    const center = centerOfFeature(feature);
    const around = (reach: number): Feature | undefined =>
      outlines.find((each) => each.isArea && covers(each, center, reach));
    const outline = around(0) ?? around(OUTLINE_SLACK / scaleAt(center));
    // The parts of a multipolygon share their name.
    const key = outline && (outline.name || outline);
    if (key && !members.has(key)) members.set(key, []);
    (key ? (members.get(key) as Feature[]) : loose).push(feature);
  }
  const side = loose.length > 0 ? NEIGHBORHOOD / scaleAt(centerOfFeature(loose[0])) : 1;
  const nameNear = (group: readonly Feature[]): string =>
    outlines.find(
      (each) => !each.isArea && group.some((member) => gap(centerOfFeature(member), centerOfFeature(each)) < side),
    )?.name ?? '';
  const sites = [
    ...[...members].map(([key, own]) => ({ name: typeof key === 'string' ? key : '', golf: own })),
    ...clusters(loose, side).map((group) => ({ name: nameNear(group), golf: group })),
  ]
    .filter(hasHoles)
    .sort(likeliestFirst);
  if (sites.length === 0 && outlines.length > 0)
    throw new Refusal(
      'The file has only the outline of a golf course. Its holes and greens are not mapped in OpenStreetMap yet.',
    );
  if (sites.length === 0)
    throw new Refusal('There is no golf in this file: nothing is tagged as a hole, a green or a pin.');
  let unnamed = 0;
  return sites.map((site) => (site.name ? site : { ...site, name: `Unnamed course ${++unnamed}` }));
}

export function describeSite({ golf }: Site): string {
  return `${count(ofKind(golf, 'hole').length, 'hole line')}, ${count(ofKind(golf, 'green').length, 'green')}`;
}

const loosely = (name: string): string =>
  name
    .normalize('NFD')
    .toLowerCase()
    .replaceAll('&', 'and')
    .replace(/[^\p{L}\p{N}]/gu, '');

/** By its name or a part of it, whatever the letter case and accents. */
export function chooseSite(sites: readonly Site[], wanted?: string): Site {
  const tests =
    wanted === undefined
      ? [() => true]
      : [
          (name: string) => name === wanted,
          (name: string) => loosely(name) === loosely(wanted),
          (name: string) => loosely(name).includes(loosely(wanted)),
        ];
  const matches = tests.map((test) => sites.filter(({ name }) => test(name))).find((found) => found.length > 0) ?? [];
  if (matches.length === 1) return matches[0];
  const listed = matches.length > 0 ? matches : sites;
  const lines = [
    ...listed.slice(0, MOST_LISTED).map((site) => `${site.name} (${describeSite(site)})`),
    ...(listed.length > MOST_LISTED ? [`and ${listed.length - MOST_LISTED} more`] : []),
  ];
  const cause =
    wanted === undefined
      ? 'The file has several courses'
      : `${matches.length > 0 ? 'Several courses match' : 'No course matches'} ${quote(wanted)}`;
  throw new Refusal(`${cause}. Choose one with --course:\n  ${lines.join('\n  ')}`);
}

export const overlaps = (a: Box, b: Box): boolean =>
  a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;

/** A site's golf and the ground around it, in true meters from its middle. */
export function featuresAround({ features, scaleAt }: FlatMap, { golf }: Site): Feature[] {
  const box = boxAround(golf.flatMap(({ paths }) => paths[0]));
  const scale = scaleAt(middleOf(box));
  const ground = features.filter(
    (feature) =>
      !PLAYED.has(feature.kind) &&
      feature.kind !== 'course' &&
      overlaps(feature.box, inset(box, -SURROUNDINGS / scale)),
  );
  return [...golf, ...ground].map((feature) =>
    movedFeature(feature, (point) => times(minus(point, middleOf(box)), scale)),
  );
}
