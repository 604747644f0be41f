/** Draws the balls of a bots' trial. All lengths are in hexes. */
import { WHITE } from '@/lib/core/drawing/palette';
import { circle, segment } from '@/lib/core/drawing/paths';
import { seatColor } from '@/lib/core/drawing/player-colors';
import { painted, type Shape } from '@/lib/core/drawing/shapes';
import { type Point, plus, polar } from '@/lib/core/geometry/plane';
import { centerOf } from '@/lib/core/hex/positions';
import type { TrialBall } from '@/lib/golf/analysis/bots/trial';
import type { BotName } from '@/lib/golf/rules/setup';
import { lineSoFar } from './pictures';

/** Each bot's balls have the color of this seat. */
export const BOT_SEATS: Record<BotName, number> = { best: 1, casual: 3 };

/** Each ball keeps to a spot of its own within a hex, so that balls which go the same way can be counted. */
const spotOf = (index: number, amount: number): Point => polar(0.36 * Math.sqrt((index + 0.5) / amount), index * 137.5);

const cross = ({ x, y }: Point, arm = 0.2): ReturnType<typeof segment> =>
  [-arm, arm].flatMap((rise) => segment(x - arm, y - rise, x + arm, y + rise));

/** Draws all balls as they are after so many `strokes`, of which the last may be under way. */
export function drawTrial(balls: readonly TrialBall[], strokes: number): Shape[] {
  const drawn = balls.flatMap(({ bot, shots }, index) =>
    shots.slice(0, Math.ceil(strokes)).map(({ way, ending }, stroke) => {
      const color = seatColor(BOT_SEATS[bot]);
      const line = way.map((hex) => plus(centerOf(hex), spotOf(index, balls.length)));
      const share = Math.min(1, strokes - stroke);
      const { path, end } = lineSoFar(line, share);
      const isLost = share === 1 && (ending === 'water' || ending === 'out');
      return {
        trail: painted(path, { stroke: color, width: 0.05, opacity: 0.65 }),
        mark: isLost
          ? painted(cross(end), { stroke: color, width: 0.11 })
          : painted(circle(end, 0.17), { fill: color, stroke: WHITE, width: 0.05 }),
      };
    }),
  );
  return [...drawn.map(({ trail }) => trail), ...drawn.map(({ mark }) => mark)];
}
