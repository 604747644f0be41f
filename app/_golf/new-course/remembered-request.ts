/** The generator's settings and rerolls outlast the dialog and a reload, until the course is used. */
import * as z from 'zod';
import { recallJson, remember } from '@/app/_ui/preferences';
import { type CourseRequest, pageSizesOf } from '@/lib/golf/generate/request';
import { THEME_NAMES } from '@/lib/golf/generate/themes';
import { changesIn, houseRulesSchema, rulesOf } from '@/lib/golf/rules/house-rules';

const NAMES = { request: 'generator-request', rerolls: 'generator-rerolls' };

const REQUEST = z.object({
  seed: z.string(),
  holes: z.int(),
  par: z.int(),
  theme: z.enum(THEME_NAMES),
  withRange: z.boolean(),
  rules: houseRulesSchema.transform((rules) => rulesOf({ rules })),
});

const REROLLS = z.object({ map: z.string(), holes: z.array(z.int()) });

/** The paper is left out, because the whole app shares one choice of paper. */
export const recallRequest = (): Omit<CourseRequest, 'paper'> | null => recallJson(NAMES.request, REQUEST);

export function rememberRequest(request: CourseRequest): void {
  remember(NAMES.request, JSON.stringify({ ...request, rules: changesIn(request.rules) }));
}

/** Rerolls belong to a map, which neither rules in words nor a change between A4 and Letter alter. */
const mapOf = ({ seed, holes, par, theme, paper, withRange, rules }: CourseRequest): string =>
  JSON.stringify([seed, holes, par, theme, pageSizesOf({ paper }), withRange, changesIn({ ...rules, local: '' })]);

export function recallRerolls(request: CourseRequest): readonly number[] {
  const rerolls = recallJson(NAMES.rerolls, REROLLS);
  return rerolls?.map === mapOf(request) ? rerolls.holes : [];
}

export function rememberRerolls(request: CourseRequest, holes: readonly number[]): void {
  remember(NAMES.rerolls, JSON.stringify({ map: mapOf(request), holes }));
}

export function forgetRequest(): void {
  for (const name of Object.values(NAMES)) remember(name, null);
}
