/** Draws the rows of a scorecard. */
import { circle, point, rectangle } from '../../core/drawing/paths';
import { type Picture, painted, type Shape } from '../../core/drawing/shapes';
import { type Size, times } from '../../core/geometry/plane';
import { blank } from '../../core/print/blanks';
import { NOTHING, stack } from '../../core/print/blocks';
import { TABLE_TYPE_MM } from '../../core/print/legibility';
import type { Names } from '../../core/print/page';
import { HAIRLINE } from '../../core/print/page-parts';
import { CELL_PADDING, type Cell, type TableRow } from '../../core/print/table';
import { fittedText } from '../../core/print/text';
import type { CourseContext } from './context';
import { nameLine } from './golfer-boxes';
import { type Lineup, linesOf } from './lineup';

const NAME_HEIGHT = 6.4;
export const NAMES_WIDTH = 24;
export const TOTAL_WIDTH = 12;
export const WIDEST_HOLE = 42;

const DOT = { radius: 0.5, pitch: 1.4 };

function strokeDots({ palette }: CourseContext, amount: number, width: number): Shape[] {
  const perLine = Math.floor(width / DOT.pitch) - 1;
  const dots = Array.from({ length: amount }, (_, index) =>
    circle(times(point(1 + (index % perLine), 0.9 + Math.floor(index / perLine)), DOT.pitch), DOT.radius),
  );
  return amount > 0 ? [painted(dots.flat(), { fill: palette.ink })] : [];
}

/** Draws room to tally, a corner for the score, and a dot for each stroke that is `given`. */
export const tally =
  (context: CourseContext, given: (names: Names) => number): Cell =>
  (room) => {
    const corner = rectangle({ x: room.width - 5.4, y: room.height - 5, width: 4.8, height: 4.4 }, 0.6);
    const dots = context.handicapOf
      ? blank(context, room, (names) => strokeDots(context, given(names), room.width))
      : NOTHING;
    return {
      ...room,
      shapes: [painted(corner, { stroke: context.palette.rule, width: HAIRLINE * 0.6 }), ...dots.shapes],
    };
  };

/** `cellsOf` gives the cells after a ball's names. */
export function scoreRows(
  context: CourseContext,
  lineup: Lineup,
  height: number,
  cellsOf: (letters: readonly string[]) => Cell[],
): TableRow[] {
  return linesOf(lineup).map((line): TableRow => {
    if (typeof line === 'string') return { cells: [context.say(line)], height: 5.5, look: 'shaded' };
    const names: Cell = ({ width }) =>
      stack(
        line.map((letter) => nameLine(context, letter, width - 3, NAME_HEIGHT - 1.4)),
        1.4,
      );
    return { cells: [names, ...cellsOf(line)], height: Math.max(height, line.length * NAME_HEIGHT + 1) };
  });
}

export function centeredText(
  { type, palette }: CourseContext,
  text: string,
  leastSize: number,
  mostLines: number,
  font?: 'bold',
): (room: Size) => Picture {
  const style = { size: TABLE_TYPE_MM, font, color: palette.ink, align: 'center' } as const;
  return ({ width }) => fittedText(type, text, width - 2 * CELL_PADDING, style, { leastSize, mostLines });
}
