import type { Block } from '@/lib/core/hex/grid';
import { capitalize } from '@/lib/core/words';
import { ownerName, ownersOf, type Sheet } from '@/lib/golf/course/course';
import { pageIndexOf } from '@/lib/golf/course/pages';
import { addPage, framesOf } from '@/lib/golf/edit/frames';
import type { GolfContext, GolfEffect } from '../tools/tool';

/** Takes a sheet whose frames have changed, and says which holes that has moved to another page. */
export function reframed({ course, sheet, state }: GolfContext, document: Sheet): GolfEffect {
  const remarks = ownersOf(sheet)
    .filter((owner) => pageIndexOf(sheet, owner) !== pageIndexOf(document, owner))
    .map(
      (owner) =>
        `${capitalize(ownerName(course, state.sheetIndex, owner))} is now played on page ${pageIndexOf(document, owner) + 1}.`,
    );
  return { document, remark: remarks.join(' ') };
}

export const pageAdded = (context: GolfContext, place: Block): GolfEffect => ({
  ...reframed(context, addPage(context.sheet, place)),
  state: { pageIndex: framesOf(context.sheet).length },
});
