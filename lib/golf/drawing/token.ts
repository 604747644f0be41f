import { WHITE } from '../../core/drawing/palette';
import { circle, ORIGIN } from '../../core/drawing/paths';
import { seatColor } from '../../core/drawing/player-colors';
import { centered, type Picture, painted, pictureOf } from '../../core/drawing/shapes';
import { polar } from '../../core/geometry/plane';
import { columnName } from '../../core/hex/names';

const DIMPLES = 14;

/** Draws a player's ball, with the letter of the scorecard. The picture is one hex large, and leaves the ground in view. */
export function ballToken(seat: number): Picture {
  const color = seatColor(seat);
  const dimples = Array.from({ length: DIMPLES }, (_, index) => circle(polar(0.24, (index * 360) / DIMPLES), 0.026));
  return pictureOf(
    [
      painted(circle(ORIGIN, 0.37), { fill: color, stroke: WHITE, width: 0.025 }),
      painted(circle(ORIGIN, 0.3), { fill: WHITE }),
      painted(dimples.flat(), { fill: '#d5d9dc' }),
      centered(columnName(seat), ORIGIN, 0.36, color),
    ],
    { x: -0.5, y: -0.5, width: 1, height: 1 },
  );
}
