/** The same pages again for each name of a roster. */
import { Refusal } from '../file/problem';
import { formatNumber } from '../words';
import type { PageOptions } from './options';
import type { Page } from './page';
import type { PrintSetup } from './setup';

/** This is enough for a class of 40 with the largest course of the library. */
const MOST_NAMED_PAGES = 600;

/** Only the last set has the report, which is for the teacher. */
export function namedSets<Options extends PageOptions>(
  setup: PrintSetup<Options>,
  sets: readonly (readonly string[])[],
  pagesFor: (setup: PrintSetup<Options>) => Page[],
): Page[] {
  const include = setup.options.include.filter((part) => part !== 'report');
  return sets.flatMap((names, index) => {
    const isLast = index === sets.length - 1;
    const pages = pagesFor({ ...setup, names, options: isLast ? setup.options : { ...setup.options, include } });
    if (index === 0 && pages.length * sets.length > MOST_NAMED_PAGES)
      throw new Refusal(
        `${sets.length} sets of ${pages.length} pages are more than the limit of ${formatNumber(MOST_NAMED_PAGES)} pages. Print fewer names at a time, or let players share a sheet.`,
      );
    return pages.map((page, at) => ({ ...page, chapter: at === 0 ? names.join(' & ') : undefined }));
  });
}
