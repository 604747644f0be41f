import type { Merge } from '@/app/_store/event-copies';
import { titleOf } from '@/lib/core/file/about';
import { eventTypeOf } from '@/lib/work/work';

/** Says what became of a second copy of an event or a tour. `source` is where it came from, such as "The file". */
export function describeMerge(source: string, { before, after }: Merge): string {
  const own = `“${titleOf(before)}”`;
  if (!after.ok) return `${source} cannot be merged with ${own}, which is here already. ${after.problems[0].message}`;
  if (after.value === before) return `${source} adds nothing to ${own}, which is here already.`;
  return [`${source} is merged into ${own}.`, ...eventTypeOf(before).describeNews(before, after.value)].join(' ');
}
