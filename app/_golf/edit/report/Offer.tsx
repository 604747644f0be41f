import { type ReactNode, useMemo } from 'react';
import { Button } from '@/app/_ui/Button';
import { PictureImage } from '@/app/_ui/PictureImage';
import { Card } from '@/app/_ui/ScreenLayout';
import type { Picture } from '@/lib/core/drawing/shapes';
import type { Measures } from '@/lib/golf/coach/coaching';
import { compare } from '@/lib/golf/coach/comparison';
import type { Proposal } from '@/lib/golf/coach/improve/search';
import { CHARACTER_NAMES, characterOf, wayByWind } from '@/lib/golf/coach/verdict';
import { type Sheet, teesAndCupOf } from '@/lib/golf/course/course';
import type { CourseHole } from '@/lib/golf/course/holes-of-course';
import { pageOfOwner } from '@/lib/golf/course/pages';
import type { GroundOptions } from '@/lib/golf/drawing/ground';
import { paletteOf } from '@/lib/golf/drawing/themes';
import { changedHexes, sameGround } from '@/lib/golf/edit/paint';
import { useCourse, useEditorState } from '../context';
import { ComparedFigures } from './Comparison';
import { drawPartOfPage } from './hole-picture';
import styles from './report.module.css';

const MARGIN = 3;

/** Draws the hole's part of its page, with a dashed line around all that is new. */
function drawPreview({ sheet: before, hole, holeIndex }: CourseHole, after: Sheet, options: GroundOptions): Picture {
  const changed = changedHexes(before, after, sameGround);
  const shown = [...teesAndCupOf(hole), ...teesAndCupOf(after.holes[holeIndex]), ...changed];
  return drawPartOfPage(after, { shown, margin: MARGIN, marked: changed }, options);
}

interface OfferProps {
  hole: CourseHole;
  now: Measures;
  proposal: Proposal;
  onApply: () => void;
}

export function Offer({ hole, now, proposal, onApply }: OfferProps): ReactNode {
  const { sheet, changes, measures, lack } = proposal;
  const [palette, difficulty] = [paletteOf(useCourse()), useEditorState('difficulty')];
  const picture = useMemo(
    () => drawPreview(hole, pageOfOwner(sheet, hole.holeIndex), { palette, difficulty }),
    [hole, sheet, palette, difficulty],
  );
  const plan = wayByWind(measures);
  const { par } = sheet.holes[hole.holeIndex];
  return (
    <Card>
      <PictureImage picture={picture} alt="The hole with these changes" />
      <div className="row">
        <strong className="grow">{CHARACTER_NAMES[characterOf(measures)]}</strong>
        <Button look="primary" onClick={onApply}>
          Apply
        </Button>
      </div>
      {lack && <p className={styles.lack}>This falls short, as {lack}.</p>}
      <ul className={styles.changes}>
        {changes.map(({ what, why }) => (
          <li key={what}>
            <strong>{what}.</strong> {why}
          </li>
        ))}
        {par !== hole.hole.par && (
          <li>
            <strong>It becomes a par {par}.</strong>
          </li>
        )}
        {plan && <li>{plan}</li>}
      </ul>
      <ComparedFigures figures={compare(now, measures)} heads={['Now', 'Then']} />
    </Card>
  );
}
