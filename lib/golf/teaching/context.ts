import type { Say } from '../../core/language/catalog';
import type { Sheet } from '../course/course';
import { type Difficulty, TERRAINS, type Terrain, terrainOf, type Wedges } from '../course/terrain';
import type { MapPalette } from '../drawing/palette';
import type { Rules } from '../rules/rulebook';

/** What a course may have that takes explaining. `areas` and `faded` are the grass of other holes, and `scenery` is paths and drawings. */
export type CourseFeature = Terrain | 'hill' | 'areas' | 'faded' | 'scenery' | 'range';

export const EVERY_FEATURE: ReadonlySet<CourseFeature> = new Set([...TERRAINS, 'hill', 'areas', 'scenery', 'range']);

/** What is taught, and in which words and colors. Whatever the rules or the features lack is left out. */
export interface TeachingContext {
  readonly rules: Rules;
  readonly features: ReadonlySet<CourseFeature>;
  readonly say: Say;
  readonly palette: MapPalette;
}

/** Returns what a sheet has when it is played at a difficulty. */
export function featuresOf({ tiles, holes, range, decorations }: Sheet, difficulty: Difficulty): Set<CourseFeature> {
  // A tee is fairway and a cup is green, whatever is painted.
  const features = new Set<CourseFeature>(['fairway', 'green', 'rough']);
  const hasNeighbors = holes.length + (range ? 1 : 0) > 1;
  const grounds = new Set<Wedges>();
  for (const row of tiles) {
    for (const { wedges, hill, area, isFaded } of row) {
      grounds.add(wedges);
      if (isFaded) features.add('faded');
      if (hill !== null) features.add('hill');
      if (area !== null && hasNeighbors) features.add('areas');
    }
  }
  for (const wedges of grounds) features.add(terrainOf(wedges, difficulty));
  if (decorations?.some(({ kind }) => kind !== 'label')) features.add('scenery');
  return range ? features.add('range') : features;
}
