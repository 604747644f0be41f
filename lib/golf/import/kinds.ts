/** Says what OpenStreetMap's tags mean to golf. */

export type Tags = Readonly<Record<string, string>>;

/** `other` is what shows on the map but becomes no terrain, such as a road. */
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
  | 'other';

const GOLF_KINDS: ReadonlyMap<string, Kind> = new Map([
  ...(['hole', 'tee', 'fairway', 'green', 'pin', 'rough', 'clubhouse'] as const).map((kind) => [kind, kind] as const),
  ['bunker', 'sand'],
  ['waste_area', 'sand'],
  ['water_hazard', 'water'],
  ['lateral_water_hazard', 'water'],
  ['penalty_area', 'water'],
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
];

const isSet = (value: string | undefined): boolean => Boolean(value) && value !== 'no';

const isUsuallyDry = (tags: Tags): boolean =>
  isSet(tags.intermittent) ||
  tags.wetland === 'wet_meadow' ||
  (/^(detention|infiltration)$/.test(tags.basin) && tags.intermittent !== 'no');

const landKindOf = (tags: Tags): Kind | undefined =>
  LAND_KINDS.find(([key, values]) => key in tags && values.test(tags[key]))?.[2];

/** Names a thing that becomes no terrain, or returns undefined if it is not worth a word. */
export function otherLabelOf(tags: Tags): string | undefined {
  if (landKindOf(tags) === 'water') return isSet(tags.tunnel) ? 'piped streams' : 'water that is usually dry';
  if (tags.golf === 'cartpath' || tags.golf === 'path' || tags.highway) return 'roads and paths';
  if (tags.golf) return tags.golf.replaceAll('_', ' ');
  if (tags.railway) return 'railways';
  if (isSet(tags.building)) return 'buildings';
  return tags.natural === 'grassland' ? undefined : tags.natural?.replaceAll('_', ' ');
}

export function featureKindOf(tags: Tags): Kind | undefined {
  const golf = GOLF_KINDS.get(tags.golf);
  const kind = golf ?? landKindOf(tags);
  const isHarmless = kind === 'water' && (isSet(tags.tunnel) || (!golf && isUsuallyDry(tags)));
  if (kind && !isHarmless) return kind;
  return otherLabelOf(tags) ? 'other' : undefined;
}

export const isCoast = (tags: Tags): boolean => tags.natural === 'coastline';

/** Tells whether a thing stays a line even if it ends where it starts. */
export function isLinear(tags: Tags): boolean {
  if (tags.golf === 'hole' || tags.natural === 'tree_row') return true;
  // A hedge or a path may be the edge of a wood or of the course.
  if (tags.natural || tags.landuse || tags.leisure || tags.area === 'yes') return false;
  if (tags.waterway) return tags.waterway !== 'riverbank';
  return Boolean(tags.barrier || tags.highway || tags.railway || tags.golf === 'cartpath');
}

/** Tells the parts of the holes from the land that they lie on. */
export const isPlayed = (kind: Kind): boolean => ['hole', 'tee', 'fairway', 'green', 'pin'].includes(kind);

export const isForPractice = (name: string): boolean =>
  /practi[cs]e|putting|chipping|pitching|training|(?<![a-z])range|nursery|übung|entra[iî]nement/i.test(name);
