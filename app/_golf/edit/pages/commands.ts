/** What can be done with the pages of the shown sheet. */
import {
  ArrowDown,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  Combine,
  Grid2x2Check,
  type LucideIcon,
  Ratio,
  Scan,
  Trash2,
} from 'lucide-react';
import { createElement } from 'react';
import { offerUndo } from '@/app/_store/undo-offers';
import type { Command } from '@/app/_ui/commands';
import { notify, showDialog } from '@/app/_ui/notices';
import { LIMITS } from '@/lib/core/file/limits';
import { type GridSize, isWholeOf } from '@/lib/core/hex/grid';
import { PAPERS } from '@/lib/core/print/paper';
import { firstHoleNumber, type Owner } from '@/lib/golf/course/course';
import { holesOf } from '@/lib/golf/course/holes-of-course';
import { orientationOf, pageSizesFor } from '@/lib/golf/course/sheet-for-paper';
import { framesOf, nearestPlace, removePage, resizeFrame, SIDES, type Side } from '@/lib/golf/edit/frames';
import { joinSheets } from '@/lib/golf/edit/join-sheets';
import { type Mend, mendPage } from '@/lib/golf/edit/mend-page';
import { FitDialog } from '../../FitDialog';
import type { GolfEditor } from '../editor';
import { nowOnPage, pageAdded, reframed } from './effects';

const SIDE_CHOICES: Record<Side, readonly [label: string, icon: LucideIcon]> = {
  left: ['To the left', ArrowLeft],
  right: ['To the right', ArrowRight],
  top: ['Above', ArrowUp],
  bottom: ['Below', ArrowDown],
};

const NO_PLACE = `There is no room for a page on that side. A landscape can be ${LIMITS.sheetSide} hexes each way, and have ${LIMITS.sheetPages} pages.`;

export const addPageCommands = (editor: GolfEditor): Command[] =>
  SIDES.map((side) => {
    const [label, icon] = SIDE_CHOICES[side];
    const run = (): void => {
      const place = nearestPlace(editor.sheet, editor.state.pageIndex, side);
      if (place) editor.apply('Add a page', pageAdded(editor.context, place));
      else notify(NO_PLACE);
    };
    return { id: side, label, icon, run };
  });

export function pageCommands(editor: GolfEditor): Command[] {
  const { sheet, context } = editor;
  const { pageIndex, paper } = editor.state;
  const frame = framesOf(sheet)[pageIndex] ?? sheet;
  const sizes = pageSizesFor(paper);
  const [now, other] =
    orientationOf(frame) === 'portrait' ? (['portrait', 'landscape'] as const) : (['landscape', 'portrait'] as const);
  const resize = (label: string, size: GridSize) => (): void =>
    void editor.apply(label, reframed(context, resizeFrame(sheet, pageIndex, size)));
  const remove = (): void => {
    editor.apply('Remove a page', { document: removePage(sheet, pageIndex) });
    offerUndo(editor.workspace, 'The page is removed. All that was drawn on it is still there.');
  };
  return [
    { id: 'turn-page', label: `Turn to ${other}`, icon: Ratio, run: resize('Turn a page', sizes[other]) },
    {
      id: 'size-page',
      label: `Size for ${PAPERS[paper].label}`,
      icon: Scan,
      disabled: isWholeOf(frame, sizes[now]),
      run: resize('Size a page', sizes[now]),
    },
    { id: 'remove-page', label: 'Remove this page', icon: Trash2, disabled: !sheet.pages, run: remove },
  ];
}

export const fitCommand = (editor: GolfEditor): Command => ({
  id: 'fit-pages',
  label: 'Fit the pages',
  icon: Grid2x2Check,
  run() {
    const { workspace, state } = editor;
    showDialog(
      createElement(FitDialog, { workspace, paper: state.paper, onFitted: (paper) => editor.choosePaper(paper) }),
    );
  },
});

const NO_JOIN = `These sheets do not fit into one landscape. It can have ${LIMITS.sheetHoles} holes and one driving range, and be ${LIMITS.sheetSide} hexes each way.`;

export const joinCommand = (editor: GolfEditor): Command => ({
  id: 'join-sheets',
  label: 'Join the sheets',
  icon: Combine,
  run() {
    const { workspace, course, state } = editor;
    const joined = joinSheets(course);
    if (joined === course) return notify(NO_JOIN);
    const number = firstHoleNumber(course, state.sheetIndex) + (state.owner === 'range' ? 0 : state.owner);
    workspace.edit('Join the sheets', () => joined);
    const current = holesOf(joined)[number - 1];
    if (current) editor.showHole(current);
    const made =
      joined.sheets.length === 1 ? 'one landscape' : `${joined.sheets.length} sheets, as one has no room for them all`;
    offerUndo(workspace, `The sheets are now the pages of ${made}. Every hole plays as before.`);
  },
});

const MEND_LABELS: Record<Mend['how'], (page: number) => string> = {
  'as it is': (page) => `Play it on page ${page}`,
  moved: (page) => `Move page ${page} over it`,
  added: () => 'Give it a page of its own',
  stretched: (page) => `Stretch page ${page} over it`,
};

/** Says what would bring a hole, or the range, back onto a page, and does it. */
export function mendCommand(editor: GolfEditor, sheetIndex: number, owner: Owner): Command {
  const { how, pageIndex, sheet } = mendPage(editor.course.sheets[sheetIndex], owner);
  return {
    id: 'mend-page',
    label: MEND_LABELS[how](pageIndex + 1),
    run() {
      editor.showSheet(sheetIndex);
      const remark = nowOnPage(editor.course, sheetIndex, owner, pageIndex);
      editor.apply('Mend a page', { document: sheet, state: { owner, pageIndex, pointedAt: [] }, remark });
    },
  };
}
