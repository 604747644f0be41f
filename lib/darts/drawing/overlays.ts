import { type ChartBar, HEAT_COLORS, type Overlay } from '../../core/drawing/charts';
import { BLACK, WHITE } from '../../core/drawing/palette';
import { circle, rectangle, segment } from '../../core/drawing/paths';
import { grouped, type Path, painted, type Shape } from '../../core/drawing/shapes';
import type { Point } from '../../core/geometry/plane';
import { sum } from '../../core/numbers';
import { percent } from '../../core/words';
import { aimOfCell, cellsOver, type ThrowOdds } from '../analysis/odds';
import type { Board } from '../board/board';
import { spanOf } from '../board/extent';
import { edgeOf } from '../board/faces';

export function crosshair(at: Point, size: number, color = BLACK): Shape[] {
  const path = [
    ...circle(at, size * 0.6),
    ...segment(at.x - size, at.y, at.x + size, at.y),
    ...segment(at.x, at.y - size, at.x, at.y + size),
  ];
  return [painted(path, { stroke: WHITE, width: size * 0.34 }), painted(path, { stroke: color, width: size * 0.15 })];
}

export const markBestAim = (board: Board, { best }: ThrowOdds): Shape[] =>
  crosshair({ x: best.xMm, y: best.yMm }, spanOf(board) / 28);

/** Returns the mean score of each aim on the board, in bands, with the best aim marked. */
export function heatOverlay(board: Board, odds: ThrowOdds): Overlay {
  const { map } = odds;
  const cells = cellsOver(board, map);
  const means = cells.map((cell) => map.means[cell]);
  const least = Math.min(...means);
  const step = (Math.max(...means) - least) / HEAT_COLORS.length || 1;
  const bands = means.map((mean) => Math.min(HEAT_COLORS.length - 1, Math.floor((mean - least) / step)));
  const side = map.stepMm;
  const squares = (band: number): Path =>
    cells
      .filter((_, index) => bands[index] === band)
      .map((cell) => aimOfCell(map, cell))
      .flatMap(({ x, y }) => rectangle({ x: x - side / 2, y: y - side / 2, width: side, height: side }));
  return {
    shapes: [
      grouped(
        HEAT_COLORS.map((fill, band) => painted(squares(band), { fill, opacity: 0.7 })),
        { mask: edgeOf(board) },
      ),
      ...markBestAim(board, odds),
    ],
    legend: HEAT_COLORS.map((color, band) => [color, `${(least + band * step).toFixed(step < 2 ? 1 : 0)}+`]),
  };
}

const BAR_ENDS = [0, 5, 10, 20, 30, 40, 60, Infinity];

export const throwBars = ({ chances }: ThrowOdds): ChartBar[] =>
  BAR_ENDS.map((end, index) => {
    const start = (BAR_ENDS[index - 1] ?? -1) + 1;
    const value = sum(chances.filter((each) => each.value >= start && each.value <= end).map(({ chance }) => chance));
    const label = end === 0 ? '0' : end === Infinity ? `${start}+` : `${start}–${end}`;
    return { label, value, text: value >= 0.005 ? percent(value) : '' };
  });
