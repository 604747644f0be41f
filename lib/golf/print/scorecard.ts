/** A scorecard: holes across, in as many bands as the width needs, and a row for each ball. */
import { rectangle } from '../../core/drawing/paths';
import { type Picture, painted } from '../../core/drawing/shapes';
import type { Direction } from '../../core/hex/hex';
import { columnName, DIRECTION_NAMES } from '../../core/hex/names';
import type { PhraseKey } from '../../core/language/catalog';
import { chunks } from '../../core/lists';
import { clamp, sum } from '../../core/numbers';
import { padded, stack } from '../../core/print/blocks';
import { SMALLEST_TYPE_MM, TABLE_TYPE_MM } from '../../core/print/legibility';
import { HAIRLINE } from '../../core/print/page-parts';
import { CELL_PADDING, type Cell, type TableRow, table } from '../../core/print/table';
import { fittedText } from '../../core/print/text';
import type { CourseHole } from '../course/course';
import type { CardKind } from '../teaching/card-kinds';
import { type BoxRow, checkBoxes, golferBoxes, hintFor, nameLine } from './boxes';
import type { CourseContext } from './context';
import { holeFacts, lengthOf } from './names';
import type { CourseOptions } from './options';

export type Field = Pick<CourseOptions, 'competition' | 'players'>;

/** The golfers who share a ball, by their letters; or a line that is worked out from those above it. */
type Line = readonly string[] | PhraseKey;

const LINES_OF_A_SIDE: Record<CardKind, (letter: string) => Line[]> = {
  stroke: (letter) => [[letter]],
  match: (letter) => [[letter]],
  stableford: (letter) => [[letter], 'card.points'],
  speed: (letter) => [[letter], 'card.time'],
  foursomes: (letter) => [[`${letter}1`, `${letter}2`]],
  'four-ball': (letter) => [[`${letter}1`], [`${letter}2`], 'card.betterBall'],
};

function linesOf({ competition, players }: Field): Line[] {
  const isDuel = competition === 'match' || competition === 'foursomes' || competition === 'four-ball';
  const sides = Math.max(players, isDuel ? 2 : 1);
  const lines = Array.from({ length: sides }, (_, side) =>
    LINES_OF_A_SIDE[competition](sides > 1 ? columnName(side) : ''),
  );
  return [...lines.flat(), ...(competition === 'match' ? (['card.wonBy'] as const) : [])];
}

export const golfersOf = (field: Field): string[] =>
  linesOf(field).flatMap((line) => (typeof line === 'string' ? [] : line));

const WIDTHS = { names: 24, leastHole: 13.5, roomyHole: 23, widestHole: 42, total: 12, hint: 30 };
const NAME_HEIGHT = 6.4;
const MOST_IN_A_BAND = 9;

/** Room to tally, and a corner for the score. */
const tally =
  ({ palette }: CourseContext): Cell =>
  (room) => {
    const corner = rectangle({ x: room.width - 5.4, y: room.height - 5, width: 4.8, height: 4.4 }, 0.6);
    return { ...room, shapes: [painted(corner, { stroke: palette.rule, width: HAIRLINE * 0.6 })] };
  };

const ballHeight = (letters: readonly string[], least: number): number =>
  Math.max(least, letters.length * NAME_HEIGHT + 1);

/** `cellsOf` gives the cells after a ball's names. */
function scoreRows(
  context: CourseContext,
  field: Field,
  height: number,
  cellsOf: (letters: readonly string[]) => Cell[],
): TableRow[] {
  return linesOf(field).map((line): TableRow => {
    if (typeof line === 'string') return { cells: [context.say(line)], height: 5.5, look: 'shaded' };
    const names: Cell = ({ width }) =>
      stack(
        line.map((letter) => nameLine(context, letter, width - 3, NAME_HEIGHT - 1.4)),
        1.4,
      );
    return { cells: [names, ...cellsOf(line)], height: ballHeight(line, height) };
  });
}

const centeredText =
  (
    { type, palette }: CourseContext,
    text: string,
    leastSize: number,
    mostLines: number,
    font?: 'bold',
  ): ((room: { width: number }) => Picture) =>
  ({ width }) =>
    fittedText(
      type,
      text,
      width - 2 * CELL_PADDING,
      { size: TABLE_TYPE_MM, font, color: palette.ink, align: 'center' },
      { leastSize, mostLines },
    );

export interface CardOptions extends Field {
  /** By the hole's number. Without it the card has no row for the wind. */
  readonly directions?: ReadonlyMap<number, Direction>;
}

/** A picture for each band. Each ends in its sum, and the total so far. */
export function scoreBands(
  context: CourseContext,
  holes: readonly CourseHole[],
  options: CardOptions,
  width: number,
  rowHeight: number,
): Picture[] {
  const { say } = context;
  const { directions: winds } = options;
  const room = width - WIDTHS.names - 2 * WIDTHS.total;
  const fitting = clamp(Math.floor(room / WIDTHS.leastHole), 1, MOST_IN_A_BAND);
  const perBand = Math.ceil(holes.length / Math.ceil(holes.length / fitting)) || 1;
  const column = Math.min(WIDTHS.widestHole, room / perBand);
  const bands = chunks(holes, perBand);
  return bands.map((band, index) => {
    const soFar = holes.slice(0, index * perBand + band.length);
    const isNine = bands.length === 2 && perBand === MOST_IN_A_BAND;
    const own = isNine ? (index === 0 ? 'card.out' : 'card.in') : 'card.sum';
    const totals: [PhraseKey, readonly CourseHole[]][] =
      index === 0
        ? [[bands.length > 1 ? own : 'card.total', band]]
        : [
            [own, band],
            ['card.total', soFar],
          ];
    const across = (name: PhraseKey, cell: (hole: CourseHole) => Cell): Cell[] => [say(name), ...band.map(cell)];
    const summed = (name: PhraseKey, amount: (hole: CourseHole) => number): Cell[] => [
      ...across(name, (hole) => amount(hole) || ''),
      ...totals.map(([, some]) => sum(some.map(amount))),
    ];
    const windOf = ({ number }: CourseHole): string => {
      const wind = winds?.get(number);
      return wind === undefined ? '' : say('direction.letters', { direction: DIRECTION_NAMES[wind] });
    };
    const rows: (TableRow | false)[] = [
      {
        cells: [...across('card.hole', ({ number }) => number), ...totals.map(([name]) => say(name))],
        height: 4.6,
        look: 'heading',
      },
      band.some(({ hole }) => hole.name) && {
        cells: ['', ...band.map(({ hole }) => centeredText(context, hole.name, SMALLEST_TYPE_MM * 1.1, 3))],
        height: 4,
      },
      { cells: summed('card.length', ({ hole }) => lengthOf(hole) ?? 0), height: 4.2 },
      { cells: summed('card.par', ({ hole }) => hole.par), height: 4.2, look: 'shaded' },
      winds !== undefined && { cells: across('step.wind.title', windOf), height: 5 },
      ...scoreRows(context, options, rowHeight, () => band.map(() => tally(context))),
    ];
    const widths = [
      width - 2 * WIDTHS.total - column * band.length,
      ...band.map(() => column),
      ...totals.map(() => (2 * WIDTHS.total) / totals.length),
    ];
    return table(
      context,
      widths,
      rows.filter((row) => row !== false),
    );
  });
}

const boxColumn = ({ picture }: BoxRow, index: number): number =>
  Math.max(picture.width + 2.4, index === 0 ? WIDTHS.names : WIDTHS.hint + 8);

/** Each golfer's boxes and scores on one line. */
function lineEach(context: CourseContext, holes: readonly CourseHole[], field: Field, width: number): Picture {
  const { say } = context;
  const kinds = checkBoxes(context);
  const left = width - sum(kinds.map(boxColumn)) - WIDTHS.total;
  const column = Math.min(WIDTHS.widestHole, (left - WIDTHS.names) / holes.length);
  const heading =
    ({ number, hole }: CourseHole): Cell =>
    (room) =>
      stack([
        centeredText(
          context,
          hole.name ? `${number} · ${hole.name}` : say('hole.title', { number }),
          SMALLEST_TYPE_MM * 1.1,
          2,
          'bold',
        )(room),
        centeredText(context, holeFacts(say, hole), TABLE_TYPE_MM, 2)(room),
      ]);
  const hints = kinds.map(
    (kind): Cell =>
      (room) =>
        hintFor(context, kind, room.width - 2 * CELL_PADDING),
  );
  const par = centeredText(
    context,
    `${say('card.total')} ${say('hole.par', { par: sum(holes.map(({ hole }) => hole.par)) })}`,
    TABLE_TYPE_MM,
    3,
    'bold',
  );
  const boxesOf = (letters: readonly string[]): Cell[] =>
    kinds.map(
      ({ picture }) =>
        () =>
          stack(letters.map(() => padded(picture, { ...picture, height: NAME_HEIGHT }))),
    );
  return table(
    context,
    [left - column * holes.length, ...kinds.map(boxColumn), ...holes.map(() => column), WIDTHS.total],
    [
      { cells: [say('card.name'), ...hints, ...holes.map(heading), par], height: 7, look: 'shaded' },
      ...scoreRows(context, field, 7.4, (letters) => [...boxesOf(letters), ...holes.map(() => tally(context))]),
    ],
  );
}

/** All that the golfers of a round write down, as compact as the width allows. */
export function roundCard(context: CourseContext, holes: readonly CourseHole[], field: Field, width: number): Picture {
  const needed =
    WIDTHS.names + sum(checkBoxes(context).map(boxColumn)) + holes.length * WIDTHS.roomyHole + WIDTHS.total;
  if (holes.length > 0 && needed <= width) return lineEach(context, holes, field, width);
  return stack([golferBoxes(context, golfersOf(field), width), ...scoreBands(context, holes, field, width, 7.4)], 1.5);
}
