import type { GridSize } from '../../core/hex/grid';
import type { PaperName } from '../../core/print/paper';

/** A sheet of this size fills the paper with hexes of a comfortable size. */
export const SHEET_FOR_PAPER: Record<PaperName, GridSize> = {
  a5: { cols: 26, rows: 25 },
  a4: { cols: 36, rows: 36 },
  a3: { cols: 52, rows: 52 },
  letter: { cols: 38, rows: 34 },
  legal: { cols: 38, rows: 46 },
  tabloid: { cols: 50, rows: 54 },
};
