import type { Say } from '../../core/language/catalog';
import type { Sheet } from '../course/course';
import { type Difficulty, isMixed, TERRAINS, type Terrain, terrainOf, type Wedges } from '../course/terrain';
import type { MapPalette } from '../drawing/palette';
import type { Rules } from '../rules/rulebook';

/** What a course may have that takes explaining. `areas` are the dashed lines between holes, and `scenery` is paths and drawings. */
export type CourseFeature = Terrain | 'hill' | 'mixed' | 'areas' | 'scenery' | 'range';

export const EVERY_FEATURE: ReadonlySet<CourseFeature> = new Set([
  ...TERRAINS,
  'hill',
  'mixed',
  'areas',
  'scenery',
  'range',
]);

/** What is taught, and in which words and colors. Whatever the rules or the features lack is left out. */
export interface TeachingContext {
  readonly rules: Rules;
  readonly features: ReadonlySet<CourseFeature>;
  readonly say: Say;
  readonly palette: MapPalette;
}

/** With `difficulty`, as a map shows them whose mixed hexes are resolved for that difficulty. */
export function featuresOf({ tiles, holes, range, decorations }: Sheet, difficulty?: Difficulty): Set<CourseFeature> {
  // A tee is fairway and a cup is green, whatever is painted.
  const features = new Set<CourseFeature>(['fairway', 'green', 'rough']);
  const hasNeighbors = holes.length + (range ? 1 : 0) > 1;
  const grounds = new Set<Wedges>();
  for (const row of tiles) {
    for (const { wedges, hill, area } of row) {
      grounds.add(wedges);
      if (hill !== null) features.add('hill');
      if (area !== null && hasNeighbors) features.add('areas');
    }
  }
  for (const wedges of grounds) {
    for (const terrain of difficulty ? [terrainOf(wedges, difficulty)] : wedges) features.add(terrain);
    if (!difficulty && isMixed(wedges)) features.add('mixed');
  }
  if (decorations?.some(({ kind }) => kind !== 'label')) features.add('scenery');
  return range ? features.add('range') : features;
}

/** Returns those of some terrains that the course has, such as "sand, water". */
export const terrainList = ({ features, say }: TeachingContext, terrains: readonly Terrain[]): string =>
  terrains
    .filter((each) => features.has(each))
    .map((terrain) => say('terrain.word', { terrain }))
    .join(', ');
