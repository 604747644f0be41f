import { type ReactNode, useCallback, useMemo, useState } from 'react';
import { SmallPicture } from '@/app/_shell/Thumbnail';
import { offerUndo } from '@/app/_store/undo-offers';
import { useWork } from '@/app/_store/use-work';
import type { Workspace } from '@/app/_store/workspace';
import { Button } from '@/app/_ui/Button';
import { PAPER_CHOICES } from '@/app/_ui/choices';
import { Dialog } from '@/app/_ui/Dialog';
import { Select, Toggle } from '@/app/_ui/fields';
import { closeDialog } from '@/app/_ui/notices';
import { Working } from '@/app/_ui/status';
import { longerSideOf } from '@/lib/core/geometry/plane';
import { boxOfBlock } from '@/lib/core/hex/positions';
import { PAPERS, type PaperName } from '@/lib/core/print/paper';
import { count } from '@/lib/core/words';
import type { PageEffect } from '@/lib/golf/analysis/page-effects';
import { type Course, firstHoleNumber, sheetTitle, teesAndCupOf } from '@/lib/golf/course/course';
import { holesOf } from '@/lib/golf/course/holes-of-course';
import { drawThumbnail } from '@/lib/golf/drawing/map';
import { drawFrames, drawRouting, routingOfSheet } from '@/lib/golf/drawing/routing';
import { paletteOf } from '@/lib/golf/drawing/themes';
import { fitCourse } from '@/lib/golf/edit/fit-pages';
import { framesOf } from '@/lib/golf/edit/frames';
import { setPar } from '@/lib/golf/edit/holes';
import { whyNoRoom } from '@/lib/golf/edit/sheets';
import { formatHexMm, isTooSmall } from '@/lib/golf/print/sheet-sizes';
import { useAnalysis } from './analysis-worker';
import { drawVeil } from './highlight';
import { whatIsOnPage } from './page-words';
import { useHexSizes } from './use-hex-sizes';

const PREVIEW_PX = 520;

/** A preview is at least this many times as wide as high, so that the dialog fits a screen. */
const LEAST_SHAPE = 1.5;

/** The numbers on a preview are this share of its longer side. */
const NUMBER_SHARE = 1 / 44;

function FittedSheet({
  course,
  sheetIndex,
  paper,
}: {
  course: Course;
  sheetIndex: number;
  paper: PaperName;
}): ReactNode {
  const sheet = course.sheets[sheetIndex];
  const sizes = useHexSizes(course, sheetIndex, paper);
  const draw = useCallback(() => {
    const map = drawThumbnail(sheet, course, 'color');
    const [palette, size] = [paletteOf(course), longerSideOf(map) * NUMBER_SHARE];
    const firstNumber = firstHoleNumber(course, sheetIndex);
    const over = [
      ...drawVeil(sheet, framesOf(sheet)),
      ...drawFrames(sheet, palette, size),
      ...drawRouting(routingOfSheet(sheet, firstNumber), { palette, size }),
    ];
    return { ...map, shapes: [...map.shapes, ...over] };
  }, [course, sheet, sheetIndex]);
  const { width, height } = boxOfBlock(sheet);
  const least = sizes && Math.min(...sizes);
  return (
    <div className="stack">
      <SmallPicture draw={draw} size={PREVIEW_PX} shape={Math.max(LEAST_SHAPE, width / height)} />
      <p className={isTooSmall(least) ? 'warning' : undefined}>
        {course.sheets.length > 1 ? sheetTitle(sheet, sheetIndex) : 'The course'} takes{' '}
        {count(framesOf(sheet).length, 'page')} of {PAPERS[paper].label}
        {least !== undefined && `, with hexes of ${formatHexMm(least)} or more`}.
        {isTooSmall(least) && ' A hole is too long for this paper, so its page prints small.'}
      </p>
      <p className="muted">
        {framesOf(sheet)
          .map((_, pageIndex) => whatIsOnPage(course, sheetIndex, pageIndex))
          .join(' ')}
      </p>
    </div>
  );
}

const changesPar = ({ parBefore, parAfter }: PageEffect): boolean => parBefore !== parAfter;
const shiftOf = ({ before, after }: PageEffect): number => Math.abs(after - (before ?? after));

/** A smaller shift of a hole's mean score is not worth a line. */
const NOTABLE_SHIFT = 0.1;

function describeEffect({ number, before, after, parBefore, parAfter }: PageEffect): string {
  const par = parAfter === parBefore ? `stays a par ${parAfter}` : `goes from par ${parBefore} to par ${parAfter}`;
  const mean = `${after.toFixed(2)} strokes${before === null ? '' : ` in place of ${before.toFixed(2)}`}`;
  return `Hole ${number} ${par}. The best play will average ${mean}.`;
}

function ParsAffected({ effects }: { effects: readonly PageEffect[] }): ReactNode {
  const notable = effects.filter((effect) => changesPar(effect) || shiftOf(effect) >= NOTABLE_SHIFT);
  return (
    <>
      {!effects.some(changesPar) && <p>No par changes.</p>}
      {notable.map((effect) => (
        <p key={effect.number} className={changesPar(effect) ? 'warning' : 'muted'}>
          {describeEffect(effect)}
        </p>
      ))}
    </>
  );
}

interface FitDialogProps {
  workspace: Workspace<Course>;
  paper: PaperName;
  onFitted?: (paper: PaperName) => void;
}

/** Shows how a course would be framed for a paper, and what that does to its holes, before it changes anything. */
export function FitDialog({ workspace, paper: firstPaper, onFitted }: FitDialogProps): ReactNode {
  const course = useWork(workspace);
  const [paper, setPaper] = useState(firstPaper);
  const [takesPars, setTakesPars] = useState(true);
  const fitted = useMemo(() => fitCourse(course, paper), [course, paper]);
  const changed = [...fitted.sheets.keys()].filter((index) => fitted.sheets[index] !== course.sheets[index]);
  const effects = useAnalysis([course, paper], changed.length > 0 ? (api) => api.effectsOfPages(course, fitted) : null);
  const refusal = whyNoRoom(fitted, fitted.sheets[0], 0, 0);
  const newPars = effects?.filter(changesPar) ?? [];
  const apply = (): void => {
    const holes = holesOf(fitted);
    const withPar = (each: Course, { number, parAfter }: PageEffect): Course => {
      const placed = holes[number - 1];
      return setPar(each, placed, takesPars ? parAfter : placed.hole.par, !takesPars);
    };
    workspace.edit('Fit the pages', () => newPars.reduce(withPar, fitted));
    onFitted?.(paper);
    closeDialog();
    offerUndo(workspace, `The pages are fitted to ${PAPERS[paper].label}.`);
  };
  return (
    <Dialog title="Fit the pages">
      <Select label="Paper" value={paper} choices={PAPER_CHOICES} onChange={setPaper} />
      {changed.map((sheetIndex) => (
        <FittedSheet key={sheetIndex} course={fitted} sheetIndex={sheetIndex} paper={paper} />
      ))}
      {changed.length === 0 && (
        <p>
          {holesOf(course).some(({ hole }) => teesAndCupOf(hole).length > 0)
            ? 'The course fits this paper as it is.'
            : 'Draw a hole first. Pages are fitted around the holes.'}
        </p>
      )}
      {changed.length > 0 &&
        (effects ? <ParsAffected effects={effects} /> : <Working text="Working out what that does to the pars…" />)}
      {newPars.length > 0 && <Toggle label="Change the pars to match" value={takesPars} onChange={setTakesPars} />}
      {refusal && <p className="warning">These pages overlap too much. {refusal} Try smaller paper.</p>}
      <Button look="primary" disabled={changed.length === 0 || !effects || refusal !== null} onClick={apply}>
        Use these pages
      </Button>
    </Dialog>
  );
}
