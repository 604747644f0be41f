import { union } from 'es-toolkit';
import type { ReactNode } from 'react';
import { type Choice, Select } from '@/app/_ui/fields';
import { dotted } from '@/lib/core/words';
import { anchorsOf, type Owner } from '@/lib/golf/course/course';
import { pageIndexOf } from '@/lib/golf/course/pages';
import { framesOf } from '@/lib/golf/edit/frames';
import { pagesHolding, playOnPage } from '@/lib/golf/edit/page-choice';
import { useEditor, useSheet } from '../context';

/** Offers the pages that a hole, or the range, could be played on, if there is more than one. */
export function PageChoice({ owner }: { owner: Owner }): ReactNode {
  const editor = useEditor();
  const sheet = useSheet();
  const current = pageIndexOf(sheet, owner);
  const indexes = union([current], pagesHolding(sheet, owner)).sort((a, b) => a - b);
  if (indexes.length < 2 || anchorsOf(sheet, owner).length === 0) return null;
  const choices = indexes.map(
    (index): Choice<number> => [index, dotted(`Played on page ${index + 1}`, framesOf(sheet)[index].name)],
  );
  const choose = (page: number): void => editor.editSheet('Change the page', (each) => playOnPage(each, owner, page));
  return <Select label="Page" hideLabel value={current} choices={choices} onChange={choose} />;
}
