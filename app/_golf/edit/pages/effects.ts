import type { Block } from '@/lib/core/hex/grid';
import { capitalize } from '@/lib/core/words';
import { type Course, type Owner, ownerName, ownersOf, type Sheet } from '@/lib/golf/course/course';
import { pageIndexOf } from '@/lib/golf/course/pages';
import { addPage, framesOf } from '@/lib/golf/edit/frames';
import type { GolfContext, GolfEffect } from '../tools/tool';

export const nowOnPage = (course: Course, sheetIndex: number, owner: Owner, pageIndex: number): string =>
  `${capitalize(ownerName(course, sheetIndex, owner))} is now played on page ${pageIndex + 1}.`;

/** Takes a sheet whose frames have changed, and says which holes that has moved to another page. */
export function reframed({ course, sheet, state }: GolfContext, document: Sheet): GolfEffect {
  const remarks = ownersOf(sheet)
    .filter((owner) => pageIndexOf(sheet, owner) !== pageIndexOf(document, owner))
    .map((owner) => nowOnPage(course, state.sheetIndex, owner, pageIndexOf(document, owner)));
  return { document, remark: remarks.join(' ') };
}

export const pageAdded = (context: GolfContext, place: Block): GolfEffect => ({
  ...reframed(context, addPage(context.sheet, place)),
  state: { pageIndex: framesOf(context.sheet).length },
});
