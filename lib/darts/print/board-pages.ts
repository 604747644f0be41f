import { drawBarChart } from '../../core/drawing/charts';
import { type Picture, scaled } from '../../core/drawing/shapes';
import { titleOf } from '../../core/file/about';
import { type Size, scaleToFit } from '../../core/geometry/plane';
import { tidied } from '../../core/numbers';
import { NOTHING, padded, stack } from '../../core/print/blocks';
import { backPages, bylineOf, coverPage } from '../../core/print/front-and-back';
import type { PageOptions, Part } from '../../core/print/options';
import type { Page, PrintContext } from '../../core/print/page';
import { captioned } from '../../core/print/page-parts';
import { sideways } from '../../core/print/paper';
import { table } from '../../core/print/table';
import { paragraph } from '../../core/print/text';
import { frameFor, type Heading, rulesPage } from '../../core/print/text-pages';
import { HOW_TO_JOIN, tileKey, tilePages, tilingFor } from '../../core/print/tiling';
import { count, percent } from '../../core/words';
import { balanceOf, describeSkill } from '../analysis/balance';
import { throwOddsOf } from '../analysis/odds';
import { type Board, radiusOf } from '../board/board';
import { boardPicture } from '../drawing/board';
import { crosshair, heatOverlay, throwBars } from '../drawing/overlays';
import { USUAL_SCATTER_MM } from '../rules/throwing';
import { HOW_TO_PLAY_DARTS } from './how-to-play';
import { eliminationSheets, twoPlayerSheets } from './score-sheets';

const GAP = 5;

/** Less room than this under the board holds too few rounds to be of use. */
const LEAST_SHEET_HEIGHT = 48;

/** About as long as drawing this many hexes. */
const REPORT_EFFORT = 30_000;

const factsOf = (board: Board): string => `${tidied(2 * radiusOf(board))} mm across · for a ${board.dieMm} mm die`;

const headingOf = (board: Board): Heading => ({
  title: titleOf(board),
  subtitle: [bylineOf(board), factsOf(board)].filter(Boolean).join(' · '),
});

const fitted = (picture: Picture, room: Size): Picture => padded(scaled(picture, scaleToFit(picture, room)), room);

/** Always at its true size: on one page if it fits, and otherwise as tiles after a key. */
function trueSizePages(context: PrintContext, board: Board, { orientation }: PageOptions): Page[] {
  const picture = boardPicture(board, context.palette.style);
  const { room, page } = frameFor(
    { ...context, paper: orientation === 'landscape' ? sideways(context.paper) : context.paper },
    headingOf(board),
  );
  const onPage = scaled(picture, 1 / context.paper.layoutScale);
  if (scaleToFit(onPage, room) >= 1) {
    const rest = { width: room.width, height: room.height - onPage.height - GAP };
    const sheets = rest.height >= LEAST_SHEET_HEIGHT ? twoPlayerSheets(context, rest, 1) : NOTHING;
    return [
      page(() =>
        stack(
          [padded(onPage, { width: room.width, height: sheets.height > 0 ? onPage.height : room.height }), sheets],
          GAP,
        ),
      ),
    ];
  }
  const tiling = tilingFor(context.paper, picture, orientation);
  const tiles = tilePages(context, tiling, titleOf(board), () => picture.shapes);
  if (tiles.length === 1) return tiles;
  context.warn(
    `The board is larger than ${context.paper.label}, so it is printed at its true size on ${count(tiles.length, 'tile')}.`,
  );
  const note = paragraph(context.type, `This small copy is only the key. ${HOW_TO_JOIN}`, room.width, {
    size: 3.2,
    color: context.palette.ink,
  });
  const key = { ...picture, shapes: [...picture.shapes, ...tileKey(tiling, context.palette.ink)] };
  return [
    page(() => stack([note, fitted(key, { width: room.width, height: room.height - note.height - GAP })], GAP)),
    ...tiles,
  ];
}

function reportPage(context: PrintContext, board: Board): Page {
  const { type, palette } = context;
  const { room, page } = frameFor(context, {
    title: 'What the dice make of it',
    subtitle: `${titleOf(board)} · throws scatter by ${USUAL_SCATTER_MM} mm`,
  });
  const say = (text: string): Picture => paragraph(type, text, room.width, { size: 3.2, color: palette.ink });
  const body = (): Picture => {
    const [odds, balance] = [throwOddsOf(board, USUAL_SCATTER_MM), balanceOf(board, USUAL_SCATTER_MM)];
    const overlay = palette.wash
      ? heatOverlay(board, odds).shapes
      : crosshair({ x: odds.best.xMm, y: odds.best.yMm }, radiusOf(board) / 14);
    const games = table(
      context,
      [0.14, 0.14, 0.14, 0.16, 0.42].map((share) => share * room.width),
      [
        { cells: ['Players', 'Rounds', 'Throws', 'Go bust', 'Wins by seat'], height: 5, look: 'heading' },
        ...balance.games.map((each) => ({
          cells: [
            each.players,
            each.rounds.toFixed(1),
            each.throws.toFixed(1),
            percent(each.busts),
            each.wins.map(percent).join(' · '),
          ],
          height: 5.5,
        })),
      ],
    );
    return stack(
      [
        fitted(boardPicture(board, 'ink-saver', overlay), { width: room.width, height: room.height * 0.42 }),
        say(
          `The cross marks the best aim, with a mean score of ${odds.best.mean.toFixed(1)}; the center gives ${odds.centerMean.toFixed(1)}.${palette.wash ? ' Darker colors are better aims.' : ''}`,
        ),
        captioned(
          context,
          'Scores of a throw at the best aim',
          drawBarChart(throwBars(odds), { width: room.width, height: 32 }, palette, 2.6),
        ),
        games,
        say(describeSkill(balance)),
        ...balance.findings.map(({ message }) => say(`• ${message}`)),
      ],
      4,
    );
  };
  return { ...page(body), effort: REPORT_EFFORT };
}

export function boardPages(context: PrintContext, board: Board, options: PageOptions): Page[] {
  const part = (name: Part, make: () => Page | Page[]): Page[] =>
    options.include.includes(name) ? [make()].flat() : [];
  const scoreSheets = (): Page[] => {
    const { room, page } = frameFor(context, { title: 'Score sheets', subtitle: titleOf(board) });
    return [page(() => twoPlayerSheets(context, room, 2)), page(() => eliminationSheets(context, room), 1)];
  };
  return [
    ...part('cover', () =>
      coverPage(context, board, `A board for Dicey Darts · ${factsOf(board)}`, () =>
        boardPicture(board, context.palette.style),
      ),
    ),
    ...part('rules', () =>
      rulesPage(
        context,
        { title: 'How to play', subtitle: 'Dicey Darts, as Hexlinks plays it' },
        HOW_TO_PLAY_DARTS,
        NOTHING,
      ),
    ),
    ...trueSizePages(context, board, options),
    ...part('scorecards', scoreSheets),
    ...part('report', () => reportPage(context, board)),
    ...backPages(context, board, options),
  ];
}
