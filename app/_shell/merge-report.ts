import type { Merge } from '@/app/_store/stored-copies';
import { titleOf } from '@/lib/core/file/about';
import { describeNews } from '@/lib/golf/events/news';

/** Says what became of a second copy of an event or a tour. `source` is where it came from, such as "The file". */
export function describeMerge(source: string, { before, after }: Merge): string {
  const copy = `${source} holds another copy of “${titleOf(before)}”`;
  if (!after.ok) return `${copy}, which cannot be merged with the one here. ${after.problems[0].message}`;
  if (after.value === before) return `${copy}, with nothing new in it.`;
  return [`${copy}, which is now merged with the one here.`, ...describeNews(before, after.value)].join(' ');
}
