/** The one schema behind the print screen, the flags of `hexlinks pdf` and the query of `POST /api/pdf`. */
import { accept, type Result } from '../../core/file/problem';
import { type OptionSet, PAGE_OPTIONS } from '../../core/print/options';
import { listAnd, quote } from '../../core/words';
import { ALL_SPORTS, type PrintOptions } from '../sports';

const OPTION_SETS = [PAGE_OPTIONS, ...ALL_SPORTS.map(({ printOptions }) => printOptions)];

export const DEFAULT_PRINT_OPTIONS: Required<PrintOptions> = Object.assign(
  {},
  ...OPTION_SETS.map((set) => set.defaults),
);

export const optionsForLocale = (locale: string | undefined): Partial<PrintOptions> =>
  Object.assign({}, ...OPTION_SETS.map((set) => set.forLocale?.(locale)));

export const PRINT_OPTION_SCHEMAS: OptionSet<PrintOptions>['schemas'] = Object.assign(
  {},
  ...OPTION_SETS.map((set) => set.schemas),
);

/** `hexMm` is `--hex-mm` as a flag, and either as a query parameter. */
export const dashed = (name: string): string => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

const NAMES = Object.keys(PRINT_OPTION_SCHEMAS) as (keyof PrintOptions)[];

/** Checks options as they come from flags, a query or a program. Those not given keep their default. */
export function parsePrintOptions(given: object, defaults: PrintOptions = DEFAULT_PRINT_OPTIONS): Result<PrintOptions> {
  const options: Record<string, unknown> = {};
  const problems = Object.entries(given).flatMap(([path, value]) => {
    if (value === undefined) return [];
    const name = NAMES.find((each) => dashed(each) === dashed(path));
    if (!name) return { path, message: `There is no option ${quote(path)}. The options are ${listAnd(NAMES)}.` };
    const parsed = PRINT_OPTION_SCHEMAS[name].safeParse(value);
    options[name] = parsed.data;
    return parsed.success ? [] : { path, message: parsed.error.issues[0].message };
  });
  return problems.length > 0 ? { ok: false, problems } : accept({ ...defaults, ...options });
}
