import type { Overlay } from '../../core/drawing/charts';
import { WHITE } from '../../core/drawing/palette';
import { circle, polyline } from '../../core/drawing/paths';
import { seatColor } from '../../core/drawing/player-colors';
import { type Path, painted, type Shape } from '../../core/drawing/shapes';
import { type Point, plus } from '../../core/geometry/plane';
import type { Hex } from '../../core/hex/hex';
import { centerOf } from '../../core/hex/positions';
import type { TestedRound, TestedVersion } from '../events/playtests';

const LOST = '#c62828';

/** More names than this would bury the panel. */
const MOST_IN_LEGEND = 12;

/** Each tester is a little off the hex's center, so that shots along the same hexes all show. */
const offsetOf = (seat: number): Point => ({ x: 0.22 * Math.cos(2.4 * seat), y: 0.22 * Math.sin(2.4 * seat) });

function drawRound({ shots }: TestedRound, seat: number, isCurrent: boolean): Shape[] {
  const at = (hex: Hex): Point => plus(centerOf(hex), offsetOf(seat));
  const color = seatColor(seat);
  const way = shots.flatMap(({ moves }) => moves.flatMap((move) => polyline(move.way.map(at))));
  const ends = (isLost: boolean, radius: number): Path =>
    shots
      .filter(({ ending }) => (ending === 'water' || ending === 'out') === isLost)
      .flatMap(({ moves, to }) => circle(at(moves.at(-1)?.way.at(-1) ?? to), radius));
  return [
    painted(way, { stroke: WHITE, width: 0.2, opacity: 0.6 }),
    painted(way, { stroke: color, width: 0.11, dash: isCurrent ? undefined : [0.22, 0.3] }),
    painted(ends(false, 0.17), { fill: color, stroke: WHITE, width: 0.04 }),
    painted(ends(true, 0.24), { fill: WHITE, stroke: LOST, width: 0.12 }),
  ];
}

/** Draws every shot of the testers. Those on an earlier version of the hole are dashed. */
export function testerOverlay({ rounds, isCurrent }: TestedVersion): Overlay {
  const drawn = rounds.filter(({ shots }) => shots.length > 0);
  return {
    shapes: drawn.flatMap((round, seat) => drawRound(round, seat, isCurrent)),
    legend: drawn.slice(0, MOST_IN_LEGEND).map(({ name, score }, seat) => [seatColor(seat), `${name}: ${score}`]),
  };
}
