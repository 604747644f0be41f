/** These shapes are drawn over the map during a game. All lengths are in hexes. */

import { partition } from 'es-toolkit';
import { haloed, MARK_COLOR, tag } from '@/app/_canvas/marks';
import type { Weighted } from '@/lib/core/dice/odds';
import { INK, WHITE } from '@/lib/core/drawing/palette';
import { circle, hexagon, polyline } from '@/lib/core/drawing/paths';
import { COLORED_SEATS, seatColor } from '@/lib/core/drawing/player-colors';
import { centered, type Path, painted, type Shape } from '@/lib/core/drawing/shapes';
import { lengthOfLine, pointAlong } from '@/lib/core/geometry/lines';
import type { Point } from '@/lib/core/geometry/plane';
import { distance, type Hex } from '@/lib/core/hex/hex';
import { centerOf } from '@/lib/core/hex/positions';
import { percent } from '@/lib/core/words';
import type { Zone } from '@/lib/golf/course/course';
import { type Field, isDry } from '@/lib/golf/course/field';
import type { PossibleEnd } from '@/lib/golf/rules/forecast';
import type { MoveEvent } from '@/lib/golf/rules/shot';
import { highlight } from '../highlight';
import { isSpun, type Route, type Target } from './targets';

const DANGER = '#c62828';
const LIGHT = '#ffe94d';

const DASHES: Record<MoveEvent['cause'], readonly [number, number] | undefined> = {
  flight: undefined,
  spin: undefined,
  wind: [0.01, 0.24],
  hill: [0.22, 0.24],
};

export function drawBall(at: Point, seat: number, lift = 0): Shape[] {
  const isNumbered = seat >= COLORED_SEATS;
  const radius = (isNumbered ? 0.36 : 0.3) + lift;
  return [
    painted(circle(at, radius + 0.07), { fill: WHITE }),
    painted(circle(at, radius), { fill: seatColor(seat) }),
    ...(isNumbered ? [centered(seat + 1, at, 0.42, WHITE)] : []),
  ];
}

/** Cuts a line from hex to hex short after a `share` of its length, and says where it then ends. */
export function lineSoFar(line: readonly Point[], share: number): { path: Path; end: Point } {
  const covered = lengthOfLine(line) * share;
  const end = pointAlong(line, covered);
  return { path: polyline([...line.slice(0, Math.floor(covered) + 1), end]), end };
}

/** Draws a move up to its `progress` from 0 to 1, and returns where the ball then is. */
export function drawMove({ way, cause }: MoveEvent, color: string, progress = 1): { shapes: Shape[]; ball: Point } {
  const line = way.map(centerOf);
  const { path, end: ball } = lineSoFar(line, progress);
  return {
    shapes: [
      ...haloed(path, color, cause === 'spin' ? 0.16 : 0.1, DASHES[cause]),
      painted(circle(line[0], 0.12), { fill: color }),
    ],
    ball,
  };
}

/** Tells the cup in play from the others on the sheet, and on the range marks the zones that have been hit. */
export const drawGoals = ({ cup }: Field, scored: readonly Zone[]): Shape[] => [
  ...(cup === null ? [] : [painted(circle(centerOf(cup), 1.5), { stroke: LIGHT, width: 0.16, dash: [0.3, 0.29] })]),
  ...scored.flatMap(({ hexes }) => [...highlight(hexes, INK, 0.45), ...tag('hit', centerOf(hexes[hexes.length >> 1]))]),
];

/** From this far away, the cup may be off a small screen. */
const FAR_FROM_THE_CUP = 7;

/** Draws dots in the color of the cup's ring, which lead the eye from the ball to its own flag. */
export const drawWayToTheCup = ({ cup }: Field, ball: Hex): Shape[] =>
  cup === null || distance(ball, cup) < FAR_FROM_THE_CUP
    ? []
    : [INK, LIGHT].map((stroke, layer) =>
        painted(polyline([ball, cup].map(centerOf)), { stroke, width: layer ? 0.22 : 0.3, dash: [0.01, 0.99] }),
      );

/** A hex that takes spin to reach gets a dot, so that the landings still stand out. */
export function drawTargets(field: Field, targets: readonly Target[]): Shape[] {
  const [spun, landings] = partition(targets, ({ routes }) => routes.every(isSpun));
  const outlines = (isLost: boolean): ReturnType<typeof hexagon> =>
    landings.filter(({ hex }) => isDry(field, hex) !== isLost).flatMap(({ hex }) => hexagon(centerOf(hex), 0.86));
  const dots = spun.flatMap(({ hex }) => circle(centerOf(hex), 0.17));
  return [
    painted(outlines(false), { fill: LIGHT, opacity: 0.7 }),
    painted(outlines(false), { stroke: INK, width: 0.05 }),
    painted(outlines(true), { stroke: DANGER, width: 0.06, dash: [0.14, 0.13] }),
    painted(dots, { fill: LIGHT, stroke: INK, width: 0.04 }),
  ];
}

export function drawRoute(route: Route, possibleEnds: readonly Weighted<PossibleEnd>[]): Shape[] {
  const { way, obstacles } = route.flight;
  const line = [...way, ...(isSpun(route) ? [route.hex] : [])].map(centerOf);
  return [
    ...haloed(polyline(line), MARK_COLOR, 0.1),
    ...haloed(hexagon(line[line.length - 1]), MARK_COLOR, 0.12),
    ...possibleEnds.flatMap(({ value: { hex, ending }, chance }) => [
      painted(circle(centerOf(hex), 0.42), {
        fill: ending === 'water' || ending === 'out' ? DANGER : MARK_COLOR,
        opacity: 0.9,
      }),
      ...(possibleEnds.length > 1 ? [centered(percent(chance), centerOf(hex), 0.34, WHITE)] : []),
    ]),
    ...obstacles.flatMap(({ kind, index }) =>
      kind === 'tree' && possibleEnds.length > 1
        ? tag('tree in the way', { x: line[index].x, y: line[index].y - 0.95 }, 0.45)
        : [],
    ),
  ];
}
