import { type ReactNode, useMemo } from 'react';
import { haloed } from '@/app/_canvas/marks';
import { Button } from '@/app/_ui/Button';
import { PictureImage } from '@/app/_ui/PictureImage';
import { Card } from '@/app/_ui/ScreenLayout';
import { INK } from '@/lib/core/drawing/palette';
import { type Picture, pictureOf } from '@/lib/core/drawing/shapes';
import { blockAround, growBlock } from '@/lib/core/hex/grid';
import { boxOfBlock } from '@/lib/core/hex/positions';
import type { Measures } from '@/lib/golf/coach/coaching';
import { compare } from '@/lib/golf/coach/comparison';
import type { Proposal } from '@/lib/golf/coach/improve/search';
import { CHARACTER_NAMES, characterOf } from '@/lib/golf/coach/verdict';
import { type Sheet, teesAndCupOf } from '@/lib/golf/course/course';
import type { CourseHole } from '@/lib/golf/course/holes-of-course';
import { pageOfOwner } from '@/lib/golf/course/pages';
import { drawGround, type GroundOptions } from '@/lib/golf/drawing/ground';
import { outlineOfHexes } from '@/lib/golf/drawing/outlines';
import { drawPieces } from '@/lib/golf/drawing/pieces';
import { paletteOf } from '@/lib/golf/drawing/themes';
import { changedHexes } from '@/lib/golf/edit/paint';
import { useCourse, useEditorState } from '../context';
import { ComparedFigures } from './Comparison';
import styles from './report.module.css';

const MARGIN = 3;

/** Draws the hole's part of its page, with a dashed line around all that is new. */
function drawPreview({ sheet: before, hole, holeIndex }: CourseHole, after: Sheet, options: GroundOptions): Picture {
  const changed = changedHexes(before, after);
  const block = growBlock(
    blockAround([...teesAndCupOf(hole), ...teesAndCupOf(after.holes[holeIndex]), ...changed]),
    MARGIN,
    after,
  );
  return pictureOf(
    [
      ...drawGround(after, block, options),
      ...haloed(outlineOfHexes(changed), INK, 0.12, [0.3, 0.3]),
      ...drawPieces(after, { ...options, firstNumber: 1, isMute: true }, block),
    ],
    boxOfBlock(block),
  );
}

interface OfferProps {
  hole: CourseHole;
  now: Measures;
  proposal: Proposal;
  onApply: () => void;
}

export function Offer({ hole, now, proposal, onApply }: OfferProps): ReactNode {
  const { sheet, changes, measures, meetsGoal } = proposal;
  const [palette, difficulty] = [paletteOf(useCourse()), useEditorState('difficulty')];
  const picture = useMemo(
    () => drawPreview(hole, pageOfOwner(sheet, hole.holeIndex), { palette, difficulty }),
    [hole, sheet, palette, difficulty],
  );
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
      <ComparedFigures figures={compare(now, measures)} heads={['Now', 'Then']} />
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
        {!meetsGoal && <li className="muted">This goes part of the way.</li>}
      </ul>
    </Card>
  );
}
