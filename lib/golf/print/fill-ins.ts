/** What a golfer fills in beside the map. */

import { arrow, hexagon, point } from '../../core/drawing/paths';
import { centered, type Picture, painted } from '../../core/drawing/shapes';
import { plus, polar } from '../../core/geometry/plane';
import { DIRECTIONS, type Direction } from '../../core/hex/hex';
import { chunks } from '../../core/lists';
import { sum } from '../../core/numbers';
import { NOTHING, row, stack } from '../../core/print/blocks';
import { boxes, captioned } from '../../core/print/page-parts';
import { type TableRow, table } from '../../core/print/table';
import type { CourseHole } from '../course/course';
import { drawWindHexagon } from '../drawing/pieces';
import { canFailChecks, fullFocus } from '../rules/checks';
import { hasWind } from '../rules/wind';
import type { CourseContext } from './context';

/** Accuracy and focus boxes under their titles, as far as the rules use them. `draw` makes some boxes. */
function checkBoxes(context: CourseContext, accuracyTitle: string, draw: (amount: number) => Picture): Picture[] {
  const { rules } = context;
  return [
    canFailChecks(rules) ? captioned(context, accuracyTitle, draw(rules.accuracyNumbers)) : NOTHING,
    fullFocus(rules) > 0 ? captioned(context, 'Focus', draw(fullFocus(rules))) : NOTHING,
  ];
}

/** A row of boxes for each player. */
export function playerBoxes(context: CourseContext, players: number): Picture {
  const rows = (amount: number): Picture =>
    stack(Array(players).fill(boxes(context, amount, players > 2 ? 5.2 : 6)), 0.9);
  return row(checkBoxes(context, 'Accuracy', rows), 3.5);
}

/** Which way each face of the die makes the wind blow. */
export function windTemplate({ palette, rules }: CourseContext): Picture {
  if (!hasWind(rules)) return NOTHING;
  const center = point(8.2, 8.6);
  const shapes = [
    painted(hexagon(center, 11), { fill: palette.wash, stroke: palette.accent, width: 0.28 }),
    painted(
      DIRECTIONS.flatMap((way) => arrow(plus(center, polar(3.9, way * 60)), way * 60, 1.9, 1)),
      { stroke: palette.accent, width: 0.28 },
    ),
    centered('WIND', center, 1.75, palette.accent),
    ...DIRECTIONS.map((way) => centered(way + 1, plus(center, polar(7.4, way * 60)), 2.8, palette.ink)),
  ];
  return { width: 16.4, height: 17.2, shapes };
}

export function rangeBoxes(context: CourseContext, wind: Direction | undefined): Picture {
  const hex: Picture = { width: 9.4, height: 8, shapes: drawWindHexagon(point(4.7, 4), 8, wind, context.palette) };
  const small = (amount: number, radius?: number): Picture => boxes(context, amount, 4.7, radius);
  const balls = captioned(context, 'Range balls', small(context.rules.rangeBalls, 2.35));
  return row(
    [
      stack([row(checkBoxes(context, 'Range accuracy', small), 2.5), balls], 1.3),
      hasWind(context.rules) ? captioned(context, 'Wind', hex) : NOTHING,
    ],
    2.5,
  );
}

const SCORE_COLUMN = { narrowest: 6, widest: 16, total: 11, names: 18 };

/** A card for the holes of one page, in as many bands as the width needs. */
export function sheetScorecard(
  context: CourseContext,
  holes: readonly CourseHole[],
  players: number,
  width: number,
): Picture {
  const room = width - SCORE_COLUMN.names - SCORE_COLUMN.total;
  const perBand = Math.ceil(holes.length / Math.ceil(holes.length / Math.floor(room / SCORE_COLUMN.narrowest)));
  const column = Math.min(SCORE_COLUMN.widest, room / perBand);
  const bands = chunks(holes, perBand || 1).map((band) => {
    const pars = band.map(({ hole }) => hole.par);
    const rows: TableRow[] = [
      { cells: ['Hole', ...band.map(({ number }) => number), 'Total'], height: 4.2, look: 'heading' },
      { cells: ['Par', ...pars, sum(pars)], height: 4, look: 'shaded' },
      ...Array<TableRow>(Math.max(2, players)).fill({ cells: [], height: 5.4 }),
    ];
    return table(
      context,
      [width - SCORE_COLUMN.total - column * band.length, ...band.map(() => column), SCORE_COLUMN.total],
      rows,
    );
  });
  return stack(bands, 1.5);
}
