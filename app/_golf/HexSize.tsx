import type { ReactNode } from 'react';
import type { GridSize } from '@/lib/core/hex/grid';
import { PAPERS, type PaperName } from '@/lib/core/print/paper';
import { SMALLEST_PLAYABLE_HEX_MM } from '@/lib/golf/print/sheet-sizes';

export const isTooSmall = (hexMm = Infinity): boolean => hexMm < SMALLEST_PLAYABLE_HEX_MM;

/** This rounds down, so that a size that is too small never reads as the limit. */
export const formatHexMm = (hexMm: number): string => `${(Math.floor(hexMm * 10) / 10).toFixed(1)} mm`;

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
