import { gap } from '../../../core/geometry/plane';
import type { Feature } from '../features';
import type { MapArea } from '../map-area';
import type { RealCourse } from '../real-course';
import { cupOf, NEAR_GREEN, type RealHole } from '../real-hole';
import { type Grass, grassOfHoles } from './grass';
import type { TreeLining } from './tree-linings';
import { plantedWoods } from './woods';

/** The land is the real map with all that was added to it. The plan and the sheets are both drawn from it. */
export interface Land extends MapArea {
  /** These are all the holes that lie on it, whether they are played or not. */
  readonly holes: readonly RealHole[];
  grassOf(hole: RealHole): Grass;
}

export function landOf(realCourse: RealCourse, holes: readonly RealHole[], lining: TreeLining): Land {
  // A hole that the user has removed still has its fairway.
  const removed = realCourse.holes.filter((each) => !holes.some((hole) => gap(cupOf(hole), cupOf(each)) < NEAR_GREEN));
  const grass = grassOfHoles(realCourse.features, [...holes, ...removed]);
  const grassOf = (hole: RealHole): Grass => grass.get(hole) as Grass;
  const played = holes.map(grassOf).flatMap(({ green, fairways }) => [green, ...fairways.keys()]);
  const features: Feature[] = [...new Set([...realCourse.features, ...played])];
  const { box } = realCourse;
  const woods = plantedWoods({ features, box }, holes, lining);
  return { box, features: [...features, ...woods], holes: [...grass.keys()], grassOf };
}
