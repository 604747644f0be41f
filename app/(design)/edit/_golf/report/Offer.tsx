import { type ReactNode, useMemo } from 'react';
import { Button } from '@/app/_ui/Button';
import { PictureImage } from '@/app/_ui/PictureImage';
import { Card } from '@/app/_ui/WorkScreen';
import type { Picture } from '@/lib/core/drawing/shapes';
import { blockAround, growBlock } from '@/lib/core/hex/grid';
import type { Measures } from '@/lib/golf/coach/coaching';
import { compare } from '@/lib/golf/coach/comparison';
import type { Proposal } from '@/lib/golf/coach/improve/search';
import { type CourseHole, landmarksOf, type Sheet } from '@/lib/golf/course/course';
import { drawThumbnail } from '@/lib/golf/drawing/map';
import { MAP_PALETTES } from '@/lib/golf/drawing/palette';
import { changedHexes } from '@/lib/golf/edit/paint';
import { ComparedFigures } from './Comparison';
import styles from './report.module.css';

const MARGIN = 4;

function drawPreview({ sheet: before, hole, holeIndex }: CourseHole, after: Sheet): Picture {
  const hexes = [...landmarksOf(hole), ...landmarksOf(after.holes[holeIndex]), ...changedHexes(before, after)];
  return drawThumbnail(after, MAP_PALETTES.color, growBlock(blockAround(hexes), MARGIN, after));
}

interface OfferProps {
  hole: CourseHole;
  now: Measures;
  proposal: Proposal;
  onApply: () => void;
}

export function Offer({ hole, now, proposal, onApply }: OfferProps): ReactNode {
  const { sheet, changes, measures, meetsGoal } = proposal;
  const picture = useMemo(() => drawPreview(hole, sheet), [hole, sheet]);
  const { par } = sheet.holes[hole.holeIndex];
  return (
    <Card>
      <PictureImage picture={picture} alt="The hole with these changes" />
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
      <ComparedFigures figures={compare(now, measures)} heads={['Now', 'Then']} />
      <Button look="primary" onClick={onApply}>
        Apply
      </Button>
    </Card>
  );
}
