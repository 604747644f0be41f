/** Corrections outlast the dialog, so that a reload or a slip of the Escape key costs only opening the file again. */
import * as z from 'zod';
import { recallJson, remember } from '@/app/_ui/preferences';
import { LIMITS } from '@/lib/core/file/limits';
import type { RealCourse } from '@/lib/golf/import/real-course';
import { cupOf, HIGHEST_PAR, type RealHole } from '@/lib/golf/import/real-hole';

const NAME = 'import-corrections';
const MOST_KEPT = 10;

const HOLE = z.object({
  line: z.array(z.object({ x: z.number(), y: z.number() })).min(2),
  number: z.int().nullable(),
  par: z.int().min(1).max(HIGHEST_PAR).nullable(),
  name: z.string(),
  statedMeters: z.number().optional(),
  strokeIndex: z.int().optional(),
  isTeeGuessed: z.boolean().optional(),
  isOrderGuessed: z.boolean().optional(),
  isBentByHand: z.boolean().optional(),
}) satisfies z.ZodType<RealHole>;

const KEPT = z.array(z.object({ key: z.string(), holes: z.array(HOLE).min(1).max(LIMITS.courseHoles) }));

/** Places count from the middle of the course, so corrections only fit a map whose holes lie just the same. */
const keyOf = ({ name, holes }: RealCourse): string =>
  JSON.stringify([name, ...holes.map(cupOf).flatMap(({ x, y }) => [Math.round(x), Math.round(y)])]);

const allKept = (): z.output<typeof KEPT> => recallJson(NAME, KEPT) ?? [];

export const recallCorrections = (realCourse: RealCourse): readonly RealHole[] | undefined =>
  allKept().find(({ key }) => key === keyOf(realCourse))?.holes;

export function rememberCorrections(realCourse: RealCourse, holes: readonly RealHole[]): void {
  const key = keyOf(realCourse);
  const own = holes === realCourse.holes ? [] : [{ key, holes }];
  remember(NAME, JSON.stringify([...own, ...allKept().filter((each) => each.key !== key)].slice(0, MOST_KEPT)));
}
