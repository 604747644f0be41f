/** Says what OpenStreetMap's tags mean to golf. */

export type Tags = Readonly<Record<string, string>>;

/** A `lawn` is mown, but belongs to none of the course's holes. `other` is left out, such as heath or rock. */
export type Kind =
  | 'course'
  | 'clubhouse'
  | 'hole'
  | 'tee'
  | 'fairway'
  | 'green'
  | 'pin'
  | 'sand'
  | 'rough'
  | 'water'
  | 'trees'
  | 'out'
  | 'lawn'
  | 'road'
  | 'path'
  | 'railway'
  | 'building'
  | 'other';

const GOLF_KINDS: ReadonlyMap<string, Kind> = new Map([
  ...(['hole', 'tee', 'fairway', 'green', 'pin', 'rough', 'clubhouse'] as const).map((kind) => [kind, kind] as const),
  ['bunker', 'sand'],
  ['waste_area', 'sand'],
  ['water_hazard', 'water'],
  ['lateral_water_hazard', 'water'],
  ['penalty_area', 'water'],
  ['out_of_bounds', 'out'],
  ['driving_range', 'lawn'],
  ['cartpath', 'path'],
  ['path', 'path'],
]);

const LAND_KINDS: readonly (readonly [key: string, values: RegExp, Kind])[] = [
  ['leisure', /^golf_course$/, 'course'],
  ['natural', /^(water|wetland|coastline)$/, 'water'],
  ['landuse', /^(reservoir|basin|pond)$/, 'water'],
  ['waterway', /^(stream|river|ditch|canal|drain|riverbank|tidal_channel)$/, 'water'],
  ['natural', /^(wood|tree|tree_row|tree_group|scrub|shrubbery)$/, 'trees'],
  ['landuse', /^(forest|orchard)$/, 'trees'],
  ['barrier', /^hedge$/, 'trees'],
  ['natural', /^(sand|beach)$/, 'sand'],
  ['highway', /^(path|footway|track|cycleway|bridleway|steps|pedestrian)$/, 'path'],
  [
    'highway',
    /^(motorway|trunk|primary|secondary|tertiary|unclassified|residential|living_street|service|road)/,
    'road',
  ],
  ['railway', /^(rail|light_rail|narrow_gauge|tram|preserved)$/, 'railway'],
  ['building', /^(?!no$)./, 'building'],
];

const isSet = (value: string | undefined): boolean => Boolean(value) && value !== 'no';

const isUsuallyDry = (tags: Tags): boolean =>
  isSet(tags.intermittent) ||
  tags.wetland === 'wet_meadow' ||
  (/^(detention|infiltration)$/.test(tags.basin) && tags.intermittent !== 'no');

const landKindOf = (tags: Tags): Kind | undefined =>
  LAND_KINDS.find(([key, values]) => key in tags && values.test(tags[key]))?.[2];

/** Names a thing that is left out, or returns undefined if it is not worth a word. */
export function otherLabelOf(tags: Tags): string | undefined {
  if (landKindOf(tags) === 'water') return isSet(tags.tunnel) ? 'piped streams' : 'water that is usually dry';
  if (tags.golf) return tags.golf.replaceAll('_', ' ');
  return tags.natural === 'grassland' ? undefined : tags.natural?.replaceAll('_', ' ');
}

export function featureKindOf(tags: Tags): Kind | undefined {
  const golf = GOLF_KINDS.get(tags.golf);
  const kind = golf ?? landKindOf(tags);
  const isHarmless = isSet(tags.tunnel) || (kind === 'water' && !golf && isUsuallyDry(tags));
  if (kind && !isHarmless) return kind;
  return otherLabelOf(tags) ? 'other' : undefined;
}

/** No shot depends on these, so nobody needs to hear that one is missing or cut off. */
export const isScenery = (kind: Kind | undefined = 'other'): boolean =>
  ['lawn', 'road', 'path', 'railway', 'building', 'other'].includes(kind);

/** A named golf route is one of a club's courses. Returns the tags that say so of its members. */
export const courseTagsOf = ({ route, name }: Tags): Tags | undefined =>
  route === 'golf' && name ? { 'golf:course:name': name } : undefined;

export const isCoast = (tags: Tags): boolean => tags.natural === 'coastline';

/** Tells whether a thing stays a line even if it ends where it starts. */
export function isLinear(tags: Tags): boolean {
  if (tags.golf === 'hole' || tags.natural === 'tree_row') return true;
  if (tags.golf === 'out_of_bounds') return false;
  // A hedge or a path may be the edge of a wood or of the course.
  if (tags.natural || tags.landuse || tags.leisure || tags.area === 'yes') return false;
  if (tags.waterway) return tags.waterway !== 'riverbank';
  return Boolean(tags.barrier || tags.highway || tags.railway || GOLF_KINDS.get(tags.golf) === 'path');
}

/** Tells the parts of the holes from the land that they lie on. */
export const isPlayed = (kind: Kind): boolean => ['hole', 'tee', 'fairway', 'green', 'pin'].includes(kind);

export const isMown = (kind: Kind): boolean => ['tee', 'fairway', 'green', 'lawn'].includes(kind);

export const isForPractice = (name: string): boolean =>
  /practi[cs]e|putting|chipping|pitching|training|(?<![a-z])range|nursery|übung|entra[iî]nement/i.test(name);
