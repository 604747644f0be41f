import { compact } from 'es-toolkit';
import type { Picture } from '../../core/drawing/shapes';
import type { Direction } from '../../core/hex/hex';
import { DIRECTION_NAMES } from '../../core/hex/names';
import type { PhraseKey } from '../../core/language/catalog';
import { chunks } from '../../core/lists';
import { clamp, sum } from '../../core/numbers';
import { SMALLEST_TYPE_MM } from '../../core/print/legibility';
import { type Cell, type TableRow, table } from '../../core/print/table';
import type { CourseHole } from '../course/holes-of-course';
import { holeLength } from '../course/titles';
import type { CourseContext } from './context';
import type { Lineup } from './lineup';
import { centeredText, NAMES_WIDTH, scoreRows, TOTAL_WIDTH, tally, WIDEST_HOLE } from './score-rows';

export const HOLES_IN_A_ROUND = 18;

const LEAST_HOLE = 13.5;
const MOST_IN_A_BAND = 9;

export interface CardOptions extends Lineup {
  /** The winds are listed by the hole's number. Without them the card has no row for the wind. */
  readonly directions?: ReadonlyMap<number, Direction>;
}

/** Returns a picture for each band. Each ends in its sum, and the total so far. */
export function scoreBands(
  context: CourseContext,
  holes: readonly CourseHole[],
  options: CardOptions,
  width: number,
  rowHeight: number,
): Picture[] {
  const { say } = context;
  const { directions: winds } = options;
  const room = width - NAMES_WIDTH - 2 * TOTAL_WIDTH;
  const fitting = clamp(Math.floor(room / LEAST_HOLE), 1, MOST_IN_A_BAND);
  const perBand = Math.ceil(holes.length / Math.ceil(holes.length / fitting)) || 1;
  const column = Math.min(WIDEST_HOLE, room / perBand);
  const bands = chunks(holes, perBand);
  return bands.map((band, index) => {
    const soFar = holes.slice(0, index * perBand + band.length);
    const isNine = bands.length === 2 && perBand === MOST_IN_A_BAND;
    const own = isNine ? (index === 0 ? 'card.out' : 'card.in') : 'card.sum';
    const totals: [PhraseKey, readonly CourseHole[]][] = [[bands.length > 1 ? own : 'card.total', band]];
    if (index > 0) totals.push(['card.total', soFar]);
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
      { cells: summed('card.length', ({ hole }) => holeLength(hole) ?? 0), height: 4.2 },
      { cells: summed('card.par', ({ hole }) => hole.par), height: 4.2, look: 'shaded' },
      winds !== undefined && { cells: across('step.wind.title', windOf), height: 5 },
      ...scoreRows(context, options, rowHeight, () => band.map(() => tally(context))),
    ];
    const widths = [
      width - 2 * TOTAL_WIDTH - column * band.length,
      ...band.map(() => column),
      ...totals.map(() => (2 * TOTAL_WIDTH) / totals.length),
    ];
    return table(context, widths, compact(rows));
  });
}
