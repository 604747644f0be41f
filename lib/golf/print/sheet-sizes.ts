import type { GridSize } from '../../core/hex/grid';
import { COLUMN_PITCH } from '../../core/hex/positions';
import { sum } from '../../core/numbers';
import { MARGIN_MM, PAPERS, type PaperName } from '../../core/print/paper';
import { hasOutOfBounds, type Sheet } from '../course/course';
import { LONGEST_LOCAL_RULES } from '../rules/house-rules';
import { describeChanges } from '../rules/local-rules';
import type { Rules } from '../rules/rulebook';
import { hasWind } from '../rules/wind';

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

/** What the title, scorecard and legend take from a page, as bands above and below the map or as a sidebar. */
const AROUND_THE_MAP = { bandsHeight: 60.5, sidebarWidth: 77.6, footerHeight: 5.2 };
const LABELS = { across: 1.73, down: 1.94 };

export const LARGEST_HEX_MM = 20;

/** A page turns sideways only for clearly larger hexes. */
export const SIDEWAYS_GAIN = 1.06;

const EXTRAS = { legendRow: 6, windTemplate: 3, rulesFrame: 7.4, rulesLine: 3.45, charactersInALine: 150 };

/** About what house rules, and out of bounds in the legend, add to the bands around the map. */
export function extraBandHeight(sheet: Sheet, rules: Rules): number {
  const texts = [describeChanges(rules).join(' '), rules.local.slice(0, LONGEST_LOCAL_RULES)];
  const lines = sum(texts.map((text) => Math.ceil(text.length / EXTRAS.charactersInALine)));
  return sum([
    lines > 0 ? EXTRAS.rulesFrame + lines * EXTRAS.rulesLine : 0,
    hasWind(rules) ? 0 : -EXTRAS.windTemplate,
    hasOutOfBounds(sheet) ? EXTRAS.legendRow : 0,
  ]);
}

/** About how large a sheet's hexes print on a page for one player. It needs no fonts, so an editor can show it live. */
export function estimateHexMm({ cols, rows }: GridSize, name: PaperName, extraHeight = 0): number {
  const { width, height, layoutScale } = PAPERS[name];
  const bands = (AROUND_THE_MAP.bandsHeight + extraHeight) * layoutScale;
  const within = (across: number, down: number): number =>
    Math.min(
      (across - 2 * MARGIN_MM) / (cols * COLUMN_PITCH + LABELS.across),
      (down - 2 * MARGIN_MM) / (rows + LABELS.down),
      LARGEST_HEX_MM,
    );
  const portrait = within(width, height - bands);
  const landscape = Math.max(
    within(height, width - bands),
    within(height - AROUND_THE_MAP.sidebarWidth * layoutScale, width - AROUND_THE_MAP.footerHeight * layoutScale),
  );
  return landscape > portrait * SIDEWAYS_GAIN ? landscape : portrait;
}
