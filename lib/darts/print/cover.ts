/** A board's cover shows it tilted and without its scores, so that nobody takes it for the one to throw at. */
import { range } from 'es-toolkit';
import { mix } from '../../core/drawing/color';
import { drawDie } from '../../core/drawing/die';
import { WHITE } from '../../core/drawing/palette';
import { arc, circle, point, polygon, rectangle } from '../../core/drawing/paths';
import { grouped, painted, type Shape } from '../../core/drawing/shapes';
import { inset, middleOf, type Point, plus, polar, type Size, times } from '../../core/geometry/plane';
import { type Cover, type CoverTheme, placesAcross } from '../../core/print/cover-parts';
import type { PrintContext } from '../../core/print/page';
import type { Board, BoardTheme } from '../board/board';
import { extentOf, spanOf } from '../board/extent';
import { drawBoard } from '../drawing/board';
import { DARTS_PLAYERS } from '../rules/game';

const COLORS: Record<BoardTheme, { readonly ground: string; readonly bright: string; readonly pale: string }> = {
  pub: { ground: '#17402c', bright: '#c8372d', pale: '#f6e3b0' },
  meadow: { ground: '#2f6b3a', bright: '#f08f3c', pale: '#e9f2c4' },
  carnival: { ground: '#173f78', bright: '#d63a6a', pale: '#ffe9a0' },
  harbor: { ground: '#143853', bright: '#e4683f', pale: '#cfe9f5' },
  dusk: { ground: '#33194f', bright: '#b8407a', pale: '#fbd9ac' },
};

const STRIPE = 8;

/** Draws the stall of a fair: an awning above the picture, and a row of lamps below it. */
function stallOf(board: Board): CoverTheme {
  const { ground, bright, pale } = COLORS[board.theme];
  return {
    ground,
    title: WHITE,
    text: mix(pale, WHITE, 0.4),
    backdrop: (boxes) =>
      placesAcross(boxes.ground, 2 * STRIPE).map((x) =>
        painted(rectangle({ ...boxes.ground, x: x - STRIPE / 2, width: STRIPE }), { fill: mix(ground, WHITE, 0.045) }),
      ),
    trim: ({ window }, paint) => {
      const [top, foot, across] = [window.y - 2, window.y + window.height, inset(window, -1)];
      const awning = placesAcross(window, STRIPE).map((x, index) =>
        painted(
          [
            ...polygon([point(x - STRIPE / 2, top), point(x + STRIPE / 2, top), point(x + STRIPE / 2, top + 3)]).slice(
              0,
              -1,
            ),
            ...arc(point(x, top + 3), STRIPE / 2, 90, 270),
            ['Z'],
          ],
          paint(index % 2 ? WHITE : bright),
        ),
      );
      const lamps = placesAcross(window, 4).flatMap((x) => circle(point(x, foot + 1.2), 0.75));
      return [
        ...awning,
        painted(rectangle({ ...across, y: top - 0.8, height: 1 }), paint(pale)),
        painted(rectangle({ ...across, y: foot - 0.5, height: 3.4 }), paint(bright)),
        painted(lamps, paint(WHITE)),
      ];
    },
  };
}

/** Draws the board `span` wide around `at`, on rays, with dice tumbling toward it. */
function drawScene({ palette }: PrintContext, board: Board, size: Size, at: Point, span: number): Shape[] {
  const { bright, pale } = COLORS[board.theme];
  const [reach, side] = [size.width + size.height, Math.min(size.width, size.height)];
  const rays = range(0, 360, 18).flatMap((turn) =>
    polygon([at, plus(at, polar(reach, turn)), plus(at, polar(reach, turn + 9))]),
  );
  const backdrop = [
    painted(rectangle({ x: 0, y: 0, ...size }), { fill: mix(pale, WHITE, 0.3) }),
    painted(rays, { fill: mix(pale, bright, 0.2) }),
  ];
  const centered = grouped(drawBoard(board, palette.style, Infinity), times(middleOf(extentOf(board)), -1));
  const dice = [2, 6, 4].map((face, index) =>
    grouped(drawDie(face, palette.ink), {
      x: size.width / 2 + side * (0.44 - 0.035 * index - 0.035 * index * index),
      y: size.height / 2 + side * (0.2 * index - 0.1),
      turn: 20 + 37 * index,
      scale: side * (0.07 + 0.035 * index),
    }),
  );
  return [
    ...(palette.wash ? backdrop : []),
    grouped([centered], { ...at, turn: -12, scale: span / spanOf(board) }),
    ...dice,
  ];
}

export function boardCover(context: PrintContext, board: Board): Cover {
  const { say } = context;
  return {
    kicker: say('cover.board'),
    facts: say('cover.players', DARTS_PLAYERS),
    remarks: [say('cover.notTheBoard')],
    theme: stallOf(board),
    art: ({ width, height }) =>
      drawScene(
        context,
        board,
        { width, height },
        point(width / 2, height * 0.53),
        Math.min(0.8 * width, 0.86 * height),
      ),
    illustration: ({ width, height }) =>
      drawScene(context, board, { width, height }, point(width * 0.36, height * 0.62), 1.25 * Math.min(width, height)),
    dice: [],
  };
}
