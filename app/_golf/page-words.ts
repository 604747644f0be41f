import { listAnd } from '@/lib/core/words';
import { type Course, firstHoleNumber } from '@/lib/golf/course/course';
import { ownersOnPage } from '@/lib/golf/edit/page-choice';

/** Returns a sentence such as "Page 1 has holes 1 and 9." */
export function whatIsOnPage(course: Course, sheetIndex: number, pageIndex: number): string {
  const owners = ownersOnPage(course.sheets[sheetIndex], pageIndex);
  const numbers = owners.flatMap((owner) =>
    owner === 'range' ? [] : `${firstHoleNumber(course, sheetIndex) + owner}`,
  );
  const holes = numbers.length > 0 ? `${numbers.length > 1 ? 'holes' : 'hole'} ${listAnd(numbers)}` : 'no holes';
  return `Page ${pageIndex + 1} has ${holes}${owners.includes('range') ? `, ${numbers.length > 0 ? 'and' : 'only'} the range` : ''}.`;
}
