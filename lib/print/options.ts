/** The one schema behind the print screen, the flags of `hexlinks pdf` and the query of `POST /api/pdf`. */
import * as z from 'zod';
import { STYLES, type Style } from '../drawing/palette';
import { shouldBe } from '../file/fields';
import { accept, type Result } from '../file/problem';
import { listAnd, listOr, quote } from '../file/words';
import { PAPER_NAMES, type PaperName } from './paper';

export interface PrintOptions {
  readonly paper: PaperName;
  readonly style: Style;
}

const tidy = (value: unknown): unknown => (typeof value === 'string' ? value.trim().toLowerCase() : value);

const choice = <const T extends string>(values: readonly T[], about: string): z.ZodType<T> =>
  z.preprocess(tidy, z.enum(values, shouldBe(listOr(values)))).describe(`${about}: ${listOr(values)}`);

export const PRINT_OPTION_SCHEMAS: { readonly [Name in keyof PrintOptions]: z.ZodType<PrintOptions[Name]> } = {
  paper: choice(PAPER_NAMES, 'paper size'),
  style: choice(STYLES, 'look'),
};

export const DEFAULT_PRINT_OPTIONS: PrintOptions = { paper: 'a4', style: 'color' };

/** Checks options as they come from flags, a query or a program. Those not given keep their default. */
export function parsePrintOptions(given: object, defaults: PrintOptions = DEFAULT_PRINT_OPTIONS): Result<PrintOptions> {
  const options: Record<string, unknown> = {};
  const problems = Object.entries(given).flatMap(([name, value]) => {
    if (value === undefined) return [];
    if (!Object.hasOwn(PRINT_OPTION_SCHEMAS, name)) {
      return {
        path: name,
        message: `There is no option ${quote(name)}. The options are ${listAnd(Object.keys(PRINT_OPTION_SCHEMAS))}.`,
      };
    }
    const parsed = PRINT_OPTION_SCHEMAS[name as keyof PrintOptions].safeParse(value);
    options[name] = parsed.data;
    return parsed.success ? [] : { path: name, message: parsed.error.issues[0].message };
  });
  return problems.length > 0 ? { ok: false, problems } : accept({ ...defaults, ...options });
}
