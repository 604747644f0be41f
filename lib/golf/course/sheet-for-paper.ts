import type { GridSize } from '../../core/hex/grid';
import { COLUMN_PITCH } from '../../core/hex/positions';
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

/** These sizes do the same on paper that is turned sideways. */
const SHEET_FOR_TURNED_PAPER: Record<PaperName, GridSize> = {
  a5: { cols: 33, rows: 17 },
  a4: { cols: 46, rows: 29 },
  a3: { cols: 72, rows: 42 },
  letter: { cols: 46, rows: 29 },
  legal: { cols: 62, rows: 28 },
  tabloid: { cols: 76, rows: 40 },
};

export const pageSizesFor = (paper: PaperName): Record<'portrait' | 'landscape', GridSize> => ({
  portrait: SHEET_FOR_PAPER[paper],
  landscape: SHEET_FOR_TURNED_PAPER[paper],
});

export const orientationOf = ({ cols, rows }: GridSize): 'portrait' | 'landscape' =>
  cols * COLUMN_PITCH > rows ? 'landscape' : 'portrait';
