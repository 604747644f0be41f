/** The plan shows a real course as it lies, to look at and not to play on. It is in meters, with y to the south. */
import type * as z from 'zod';
import type { Extras } from '../../core/file/diagnostics';
import { group, list, optional, text } from '../../core/file/fields';
import { LIMITS } from '../../core/file/limits';
import type { Point } from '../../core/geometry/plane';

export type PlanLine = readonly Point[];

/** An area's outline runs clockwise, and that of a gap in it the other way. `grounds` is the club's land. */
const PLAN_AREAS = [
  'grounds',
  'woods',
  'fairways',
  'water',
  'greens',
  'tees',
  'bunkers',
  'buildings',
  'clubhouse',
] as const;

/** `trees` are rows of trees, and single ones. */
const PLAN_LINES = ['streams', 'roads', 'paths', 'railways', 'trees'] as const;

export const PLAN_LAYERS = [...PLAN_AREAS, ...PLAN_LINES] as const;
export type PlanLayer = (typeof PLAN_LAYERS)[number];

export const isAreaLayer = (layer: PlanLayer): boolean => PLAN_AREAS.some((each) => each === layer);

export const byLayer = <T>(make: (layer: PlanLayer) => T): Record<PlanLayer, T> =>
  Object.fromEntries(PLAN_LAYERS.map((layer) => [layer, make(layer)])) as Record<PlanLayer, T>;

export interface CoursePlan extends Readonly<Record<PlanLayer, readonly PlanLine[]>> {
  readonly extras: Extras;
}

/** No point of a plan lies more meters from its middle. */
export const PLAN_REACH = 99_999;

const NUMBER = '-?\\d{1,5}(?:\\.\\d{1,6})?';
const POINT = `${NUMBER} *, *${NUMBER}`;
const POINTS = new RegExp(`^ *${POINT}(?: +${POINT})* *$`);

/** A point takes no more characters than this, so a longer text is refused before it is searched. */
const LONGEST_POINT = 30;

export const planLineSchema = text('points in double quotes')
  .refine((points) => points.length <= LONGEST_POINT * LIMITS.planLinePoints && POINTS.test(points), {
    error: `This should be up to ${LIMITS.planLinePoints} points in meters, such as "0,0 12,-150".`,
  })
  .meta({ pattern: POINTS.source });

export const planSchema = group(
  'a plan',
  byLayer(() => optional(list(planLineSchema, 'lines', 0, LIMITS.planPoints))),
);

export type PlanFields = z.output<typeof planSchema>;

/** The text has passed the schema. */
export const readPlanLine = (points: string): PlanLine =>
  [...points.matchAll(/([\d.-]+) *, *([\d.-]+)/g)].map(([, x, y]) => ({ x: Number(x) + 0, y: Number(y) + 0 }));

export const writePlanLine = (line: PlanLine): string => line.map(({ x, y }) => `${x},${y}`).join(' ');
