import { range } from 'es-toolkit';
import type { Picture } from '../../core/drawing/shapes';
import type { Size } from '../../core/geometry/plane';
import { columnsIn, NOTHING, padded, row, stack } from '../../core/print/blocks';
import type { PrintContext } from '../../core/print/page';
import { caption } from '../../core/print/page-parts';
import { type TableRow, table } from '../../core/print/table';
import { DARTS_PLAYERS, START } from '../rules/game';

const GAP = 4;
const ROW = 6.2;
const NAMES = 8;
const HEAD = 4.6;
const ROUND_WIDTH = 7;

/** Beginners take about 14 rounds for two players and 4 for five, and ties add more. */
const ROUNDS = { two: 24, more: 8 };

/** Rounds down the side, and for each player a name, the throws and what is left. `throwShare` is the throws' part of a column. */
function sheet(context: PrintContext, players: number, rounds: number, width: number, throwShare: number): Picture {
  const { say } = context;
  const column = (width - ROUND_WIDTH) / players;
  const each = <T>(...cells: T[]): T[] => Array(players).fill(cells).flat();
  const name = (room: Size): Picture => padded(caption(context, say('card.name'), room.width - 2), room, 0.1, 0);
  const rows: TableRow[] = [
    { cells: ['', ...each(say('darts.points'), say('darts.left'))], height: HEAD, look: 'heading' },
    { cells: ['', ...each<string | number>('', START)], height: HEAD, look: 'shaded' },
  ];
  return stack([
    table(context, [ROUND_WIDTH, ...each(column)], [{ cells: ['', ...each(name)], height: NAMES }]),
    table(
      context,
      [ROUND_WIDTH, ...each(column * throwShare, column * (1 - throwShare))],
      [...rows, ...range(1, rounds + 1).map((round) => ({ cells: [round], height: ROW }))],
    ),
  ]);
}

/** Draws whole games for two, side by side, with as many rounds as the height holds. */
export function twoPlayerSheets(context: PrintContext, { width, height }: Size): Picture {
  const title = caption(context, context.say('darts.two.title'), width);
  const { columns, each } = columnsIn(width, 58, GAP);
  const rounds = Math.floor((height - title.height - NAMES - 2 * HEAD - 1) / ROW);
  if (rounds < ROUNDS.two) return twoPlayerStrip(context, { width, height });
  return stack([title, row(Array(columns).fill(sheet(context, 2, rounds, each, 0.5)), GAP)], 0.4);
}

/** Draws one game with its rounds across, for the room under a board. Draws nothing if too few of them fit. */
function twoPlayerStrip(context: PrintContext, { width, height }: Size): Picture {
  const { say } = context;
  const perBand = Math.floor((width - 26) / 11);
  const band = (first: number): Picture =>
    table(
      context,
      [width - perBand * 11, ...Array(perBand).fill(11)],
      [
        { cells: [say('darts.leftAfter'), ...range(first, first + perBand)], height: HEAD, look: 'heading' },
        ...['A', 'B'].map((letter) => ({ cells: [letter], height: ROW + 0.6 })),
      ],
    );
  const bands = range(Math.ceil(ROUNDS.two / Math.max(1, perBand))).map((index) => band(index * perBand + 1));
  const strip = stack(bands, 1.5);
  return perBand > 0 && strip.height <= height ? strip : NOTHING;
}

export function eliminationSheets(context: PrintContext, { width, height }: Size): Picture {
  const title = caption(context, context.say('darts.more.title', { most: DARTS_PLAYERS.most }), width);
  const game = stack([title, sheet(context, DARTS_PLAYERS.most, ROUNDS.more, width, width > 150 ? 0.66 : 0.55)], 0.4);
  return stack(Array(Math.max(1, Math.floor((height + GAP) / (game.height + GAP)))).fill(game), GAP);
}
