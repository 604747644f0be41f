import type { GridSize } from '../../core/hex/grid';
import type { PaperName } from '../../core/print/paper';

/** Below this a pencil can't follow the hexes. */
export const SMALLEST_PLAYABLE_HEX_MM = 5;

/** Sheets that fill a page at a comfortable hex size. */
export const SHEET_FOR_PAPER: Record<PaperName, GridSize> = {
  a5: { cols: 26, rows: 25 },
  a4: { cols: 36, rows: 36 },
  a3: { cols: 52, rows: 52 },
  letter: { cols: 38, rows: 34 },
  legal: { cols: 38, rows: 46 },
  tabloid: { cols: 50, rows: 54 },
};

export const LARGEST_HEX_MM = 20;

/** A page turns sideways only for clearly larger hexes. */
export const SIDEWAYS_GAIN = 1.06;
