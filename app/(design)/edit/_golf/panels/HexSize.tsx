import type { ReactNode } from 'react';
import { usualPaper } from '@/app/_ui/use-paper';
import type { GridSize } from '@/lib/core/hex/grid';
import { PAPERS } from '@/lib/core/print/paper';
import type { Course, Sheet } from '@/lib/golf/course/course';
import { estimateHexMm, extraBandHeight, SMALLEST_PLAYABLE_HEX_MM } from '@/lib/golf/print/sheet-sizes';
import { rulesOf } from '@/lib/golf/rules/house-rules';

/** How large the hexes of a sheet will print on the reader's paper, at its own size or another. */
export function HexSize({ course, sheet, size = sheet }: { course: Course; sheet: Sheet; size?: GridSize }): ReactNode {
  const paper = usualPaper();
  const hexMm = estimateHexMm(size, paper, extraBandHeight(sheet, rulesOf(course)));
  const isSmall = hexMm < SMALLEST_PLAYABLE_HEX_MM;
  return (
    <p className={isSmall ? 'warning' : 'muted'}>
      {size.cols} × {size.rows} hexes, about {hexMm.toFixed(1)} mm each on {PAPERS[paper].label}.
      {isSmall && ' That is small for a pencil: print it on larger paper or as a poster.'}
    </p>
  );
}
