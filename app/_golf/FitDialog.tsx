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
import { PAPERS, type PaperName } from '@/lib/core/print/paper';
import { count } from '@/lib/core/words';
import type { PageEffect } from '@/lib/golf/analysis/page-effects';
import { type Course, firstHoleNumber, sheetTitle, teesAndCupOf } from '@/lib/golf/course/course';
import { holesOf } from '@/lib/golf/course/holes-of-course';
import { drawThumbnail } from '@/lib/golf/drawing/map';
import { drawFrames, drawRouting } from '@/lib/golf/drawing/routing';
import { paletteOf } from '@/lib/golf/drawing/themes';
import { fitCourse } from '@/lib/golf/edit/fit-pages';
import { framesOf } from '@/lib/golf/edit/frames';
import { setPar } from '@/lib/golf/edit/holes';
import { useAnalysis } from './analysis-worker';
import styles from './fit.module.css';
import { formatHexMm, isTooSmall } from './HexSize';
import { drawVeil } from './highlight';
import { useHexSizes } from './use-hex-sizes';

const PREVIEW_PX = 520;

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
      ...drawRouting(sheet, { palette, firstNumber, size }),
    ];
    return { ...map, shapes: [...map.shapes, ...over] };
  }, [course, sheet, sheetIndex]);
  const least = sizes && Math.min(...sizes);
  return (
    <div className={`stack ${styles.sheet}`}>
      <SmallPicture draw={draw} size={PREVIEW_PX} />
      <p className={isTooSmall(least) ? 'warning' : undefined}>
        {course.sheets.length > 1 ? sheetTitle(sheet, sheetIndex) : 'The course'} takes{' '}
        {count(framesOf(sheet).length, 'page')} of {PAPERS[paper].label}
        {least !== undefined && `, with hexes of ${formatHexMm(least)} or more`}.
        {isTooSmall(least) && ' A hole is too long for this paper, so its page prints small.'}
      </p>
    </div>
  );
}

function ParsAffected({ effects }: { effects: readonly PageEffect[] }): ReactNode {
  const changed = effects.filter(({ parBefore, parAfter }) => parBefore !== parAfter);
  const most = Math.max(0, ...effects.map(({ before, after }) => Math.abs(after - before)));
  if (changed.length === 0)
    return (
      <p>
        No par changes.{' '}
        {most < 0.005
          ? 'Every hole plays as before.'
          : `A hole’s mean score changes by ${most.toFixed(2)} strokes at most.`}
      </p>
    );
  return (
    <ul className="stack">
      {changed.map(({ number, before, after, parBefore, parAfter }) => (
        <li key={number} className="warning">
          Hole {number} will play as a par {parAfter} and not as a par {parBefore}: the best play goes from{' '}
          {before.toFixed(2)} to {after.toFixed(2)} strokes.
        </li>
      ))}
    </ul>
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
  const [changesPars, setChangesPars] = useState(true);
  const fitted = useMemo(() => fitCourse(course, paper), [course, paper]);
  const changed = [...fitted.sheets.keys()].filter((index) => fitted.sheets[index] !== course.sheets[index]);
  const effects = useAnalysis([course, paper], changed.length > 0 ? (api) => api.effectsOfPages(course, fitted) : null);
  const newPars = effects?.filter(({ parBefore, parAfter }) => parBefore !== parAfter) ?? [];
  const apply = (): void => {
    const holes = holesOf(fitted);
    const withPar = (each: Course, { number, parAfter }: PageEffect): Course =>
      setPar(each, holes[number - 1], parAfter);
    workspace.edit('Fit the pages', () => (changesPars ? newPars : []).reduce(withPar, fitted));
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
      {newPars.length > 0 && <Toggle label="Change the pars to match" value={changesPars} onChange={setChangesPars} />}
      <Button look="primary" disabled={changed.length === 0 || !effects} onClick={apply}>
        Use these pages
      </Button>
    </Dialog>
  );
}
