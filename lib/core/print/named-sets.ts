/** The same pages again for each name of a roster. */
import { memoize } from 'es-toolkit';
import { Refusal } from '../file/problem';
import { formatNumber } from '../words';
import type { PageOptions } from './options';
import type { Names, Page } from './page';
import type { PrintSetup } from './setup';

/** This is enough for a class of 40 with the largest course of the library. */
const MOST_NAMED_PAGES = 600;

/**
 * Sets with as many names share one layout, which has blanks for those. Only the last set has the report, which is for
 * the teacher.
 */
export function namedSets<Options extends PageOptions>(
  setup: PrintSetup<Options>,
  sets: readonly Names[],
  pagesFor: (setup: PrintSetup<Options>) => Page[],
): Page[] {
  const { options } = setup;
  const forPupils = { ...options, include: options.include.filter((part) => part !== 'report') };
  const layoutFor = memoize((players: number) =>
    pagesFor({ ...setup, sets: sets.filter(({ length }) => length === players), options: forPupils }),
  );
  return sets.flatMap((names, index) => {
    const hasReport = index === sets.length - 1 && options.include.includes('report');
    const pages = hasReport ? pagesFor({ ...setup, sets: [names] }) : layoutFor(names.length);
    if (index === 0 && pages.length * sets.length > MOST_NAMED_PAGES)
      throw new Refusal(
        `${sets.length} sets of ${pages.length} pages are more than the limit of ${formatNumber(MOST_NAMED_PAGES)} pages. Print fewer names at a time, or let players share a sheet.`,
      );
    return pages.map((page, at) => ({ ...page, names, chapter: at === 0 ? names.join(' & ') : undefined }));
  });
}
