import { rectangle, segment } from '../drawing/paths';
import { grouped, type Picture, painted, type Shape } from '../drawing/shapes';
import type { Size } from '../geometry/plane';
import { sum } from '../numbers';
import { blank } from './blanks';
import { padded } from './blocks';
import { TABLE_TYPE_MM } from './legibility';
import type { Names, PrintContext } from './page';
import { HAIRLINE } from './page-parts';
import { fittedText } from './text';

/** A cell is text, a line of text that differs between named sets, or a function that draws itself in the cell's least size. */
export type Cell = string | number | { textFor(names: Names): string | number } | ((room: Size) => Picture);

export interface TableRow {
  /** The first text is set left and the others centered. Missing ones stay blank. */
  readonly cells: readonly Cell[];
  /** The row grows if its cells need more. */
  readonly height: number;
  readonly look?: 'heading' | 'shaded';
}

export const CELL_PADDING = 0.7;

function contentOf(
  context: PrintContext,
  cell: Cell,
  width: number,
  isFirst: boolean,
  { look, height }: TableRow,
): Picture {
  if (typeof cell === 'function') return cell({ width, height });
  const { type, palette } = context;
  const style = {
    size: look ? 2.8 : 3,
    font: look ? 'bold' : 'body',
    color: look === 'heading' ? palette.onBadge : palette.ink,
    align: isFirst ? 'left' : 'center',
  } as const;
  const write = (text: string | number): Picture =>
    fittedText(type, String(text), width - 2 * CELL_PADDING, style, { mostLines: 2, leastSize: TABLE_TYPE_MM });
  if (typeof cell !== 'object') return write(cell);
  return blank(context, { width, height }, (names) => padded(write(cell.textFor(names)), { width, height }).shapes);
}

/** Draws a ruled table. */
export function table(context: PrintContext, widths: readonly number[], rows: readonly TableRow[]): Picture {
  const { palette } = context;
  const lefts = widths.map((_, column) => sum(widths.slice(0, column)));
  const width = sum(widths);
  const shapes: Shape[] = [];
  const tops: number[] = [];
  let y = 0;
  for (const each of rows) {
    const contents = each.cells.map((cell, column) => contentOf(context, cell, widths[column], column === 0, each));
    const height = Math.max(each.height, ...contents.map((content) => content.height));
    const fill = each.look === 'heading' ? palette.badge : each.look && palette.wash;
    if (fill) shapes.push(painted(rectangle({ x: 0, y, width, height }), { fill }));
    for (const [column, content] of contents.entries())
      if (content.shapes.length > 0)
        shapes.push(grouped(padded(content, { width: widths[column], height }).shapes, { x: lefts[column], y }));
    tops.push(y);
    y += height;
  }
  const rules = [
    ...lefts.slice(1).flatMap((x) => segment(x, 0, x, y)),
    ...tops.slice(1).flatMap((top) => segment(0, top, width, top)),
  ];
  return {
    width,
    height: y,
    shapes: [
      ...shapes,
      painted(rules, { stroke: palette.rule, width: HAIRLINE * 0.6 }),
      painted(rectangle({ x: 0, y: 0, width, height: y }), { stroke: palette.accent, width: 0.25 }),
    ],
  };
}
