import { point, rectangle, segment } from '../drawing/paths';
import { label, type Picture, painted, type Shape } from '../drawing/shapes';
import { sum } from '../numbers';
import type { PrintContext } from './page';
import { HAIRLINE } from './page-parts';

export interface TableRow {
  /** The first is set left and the others centered. Missing ones stay blank. */
  readonly cells: readonly (string | number)[];
  readonly height: number;
  readonly look?: 'heading' | 'shaded';
}

/** A ruled table for short entries of our own, such as numbers. */
export function table({ palette }: PrintContext, widths: readonly number[], rows: readonly TableRow[]): Picture {
  const [width, height] = [sum(widths), sum(rows.map((each) => each.height))];
  const lefts = widths.map((_, column) => sum(widths.slice(0, column)));
  const tops = rows.map((_, index) => sum(rows.slice(0, index).map((each) => each.height)));
  const content = rows.flatMap(({ cells, height: rowHeight, look }, index): Shape[] => {
    const fill = look === 'heading' ? palette.badge : look && palette.wash;
    const style = {
      size: Math.min(3.2, rowHeight * 0.6),
      font: look ? 'bold' : 'body',
      color: look === 'heading' ? palette.onBadge : palette.ink,
    } as const;
    const y = tops[index] + rowHeight / 2;
    return [
      ...(fill ? [painted(rectangle({ x: 0, y: tops[index], width, height: rowHeight }), { fill })] : []),
      ...cells.flatMap((cell, column) => {
        if (cell === '') return [];
        return column === 0
          ? label(cell, point(1.4, y), style)
          : label(cell, point(lefts[column] + widths[column] / 2, y), { ...style, align: 'center' });
      }),
    ];
  });
  const rules = [
    ...lefts.slice(1).flatMap((x) => segment(x, 0, x, height)),
    ...tops.slice(1).flatMap((y) => segment(0, y, width, y)),
  ];
  return {
    width,
    height,
    shapes: [
      ...content,
      painted(rules, { stroke: palette.rule, width: HAIRLINE * 0.7 }),
      painted(rectangle({ x: 0, y: 0, width, height }), { stroke: palette.accent, width: 0.3 }),
    ],
  };
}
