import type { ReactNode } from 'react';
import type { GridSize } from '@/lib/core/hex/grid';
import { PAPERS, type PaperName } from '@/lib/core/print/paper';
import { formatHexMm, isTooSmall } from '@/lib/golf/print/sheet-sizes';

/** Says how large the hexes of a sheet or a page will print. */
export function HexSize({ size, hexMm, paper }: { size: GridSize; hexMm?: number; paper: PaperName }): ReactNode {
  return (
    <p className={isTooSmall(hexMm) ? 'warning' : 'muted'}>
      {size.cols} × {size.rows} hexes
      {hexMm !== undefined && `, about ${formatHexMm(hexMm)} each on ${PAPERS[paper].label}`}.
      {isTooSmall(hexMm) && ' That is small for a pencil. Fit the pages, or print on larger paper.'}
    </p>
  );
}
