/** Simplifies the real map into the plan that travels with a course. Distances are in meters. */

import { LIMITS } from '../../../core/file/limits';
import { common, joined, piecesWithin } from '../../../core/geometry/clipping';
import { straightened } from '../../../core/geometry/lines';
import { sizeOf } from '../../../core/geometry/loops';
import { type Box, cornersOf, overlapOf, type Point } from '../../../core/geometry/plane';
import { groupBy } from '../../../core/lists';
import { clamp, sum } from '../../../core/numbers';
import {
  byLayer,
  type CoursePlan,
  isAreaLayer,
  PLAN_LAYERS,
  PLAN_REACH,
  type PlanLayer,
  type PlanLine,
} from '../../course/plan';
import { centerOfFeature, type Feature, isArea, outlinesOf } from '../features';
import type { Kind } from '../kinds';
import type { MapArea } from '../map-area';
import { joinedEndToEnd } from '../rings';
import { ringAround } from './grass';

/** Each kind has a layer for its areas, and perhaps another for its lines and points. */
const LAYERS: Partial<Record<Kind, readonly [areas: PlanLayer | null, lines?: PlanLayer]>> = {
  course: ['grounds'],
  trees: ['woods', 'trees'],
  fairway: ['fairways'],
  lawn: ['fairways'],
  water: ['water', 'streams'],
  green: ['greens'],
  tee: ['tees', 'tees'],
  sand: ['bunkers', 'bunkers'],
  building: ['buildings'],
  clubhouse: ['clubhouse', 'clubhouse'],
  road: [null, 'roads'],
  path: [null, 'paths'],
  railway: [null, 'railways'],
};

/** What is mapped as a mere point gets this radius. */
const RADII: Partial<Record<PlanLayer, number>> = { tees: 4, bunkers: 3, clubhouse: 12 };

/** On a page that shows a whole course, a line that is off by this much is off by a hair. */
const TOLERANCE = { golf: 0.8, land: 2.5 };
const GOLF_LAYERS: readonly PlanLayer[] = ['fairways', 'greens', 'tees', 'bunkers', 'clubhouse', 'buildings'];

/** No layer takes more than its share of the file's limit. */
const MOST_POINTS = Math.min(LIMITS.planLinePoints, LIMITS.planPoints / PLAN_LAYERS.length);

const WITHIN_REACH: Box = { x: -PLAN_REACH, y: -PLAN_REACH, width: 2 * PLAN_REACH, height: 2 * PLAN_REACH };

const wholeMeters = (value: number): number => clamp(Math.round(value), -PLAN_REACH, PLAN_REACH) + 0;

export const onPlan = (line: readonly Point[]): PlanLine =>
  line.map(({ x, y }) => ({ x: wholeMeters(x), y: wholeMeters(y) }));

function linesOf(layer: PlanLayer, features: readonly Feature[], box: Box): PlanLine[] {
  if (isAreaLayer(layer)) {
    const loops = features.flatMap((feature) =>
      isArea(feature) ? outlinesOf(feature) : [ringAround(centerOfFeature(feature), RADII[layer] ?? 0)],
    );
    return common(joined(loops), [cornersOf(box)]).sort((a, b) => sizeOf([b]) - sizeOf([a]));
  }
  const paths = features.flatMap((feature) => feature.paths);
  const [points, lines] = [paths.filter(({ length }) => length === 1), joinedEndToEnd(paths)];
  return [...lines, ...points].flatMap((line) => piecesWithin(line, box));
}

/** A crowded layer is drawn more roughly, and if that is not enough it loses its last lines. */
function simplified(layer: PlanLayer, lines: readonly PlanLine[]): PlanLine[] {
  const [fewest, finest] = [isAreaLayer(layer) ? 3 : 1, TOLERANCE[GOLF_LAYERS.includes(layer) ? 'golf' : 'land']];
  const roughBy = (tolerance: number): PlanLine[] =>
    lines.map((line) => onPlan(straightened(line, tolerance))).filter(({ length }) => length >= fewest);
  const fine = roughBy(finest);
  let left = MOST_POINTS;
  return (sum(fine.map(({ length }) => length)) <= left ? fine : roughBy(3 * finest)).filter(({ length }) => {
    if (length > left) return false;
    left -= length;
    return true;
  });
}

export function planOf({ features, box }: MapArea): CoursePlan {
  const groups = groupBy(features, (feature) => LAYERS[feature.kind]?.[isArea(feature) ? 0 : 1]);
  const shown = overlapOf(box, WITHIN_REACH);
  return { ...byLayer((layer) => simplified(layer, linesOf(layer, groups.get(layer) ?? [], shown))), extras: {} };
}
