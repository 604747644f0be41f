import { compact } from 'es-toolkit';
import type { Picture } from '../../core/drawing/shapes';
import type { Direction } from '../../core/hex/hex';
import { DIRECTION_NAMES } from '../../core/hex/names';
import type { PhraseKey } from '../../core/language/catalog';
import { chunks } from '../../core/lists';
import { clamp, sum } from '../../core/numbers';
import { NOTHING } from '../../core/print/blocks';
import { SMALLEST_TYPE_MM } from '../../core/print/legibility';
import { type Cell, type TableRow, table } from '../../core/print/table';
import { paragraph } from '../../core/print/text';
import type { CourseHole } from '../course/holes-of-course';
import { inUnit } from '../course/lengths';
import { holeLength } from '../course/titles';
import { cardHandicaps } from './card-handicaps';
import type { CourseContext } from './context';
import type { Lineup } from './lineup';
import { centeredText, NAMES_WIDTH, scoreRows, TOTAL_WIDTH, tally, WIDEST_HOLE } from './score-rows';

export const HOLES_IN_A_ROUND = 18;

const LEAST_HOLE = 13.5;
const NINE = 9;

/** A card of whole nines keeps them together, as a club's does, down to columns this narrow. */
const LEAST_HOLE_OF_A_NINE = 9;

export interface CardOptions extends Lineup {
  /** The winds are listed by the hole's number. Without them the card has no row for the wind. */
  readonly directions?: ReadonlyMap<number, Direction>;
}

export const dedicationLine = ({ type, palette, dedication }: CourseContext, width: number): Picture =>
  dedication ? paragraph(type, dedication, width, { size: 3.4, font: 'italic', color: palette.accent }) : NOTHING;

/** Returns a picture for each band. Each ends in its sum, and the total so far. */
export function scoreBands(
  context: CourseContext,
  holes: readonly CourseHole[],
  options: CardOptions,
  width: number,
  rowHeight: number,
): Picture[] {
  const { say, unit } = context;
  const { directions: winds } = options;
  const handicaps = cardHandicaps(context);
  const totalsWidth = 2 * TOTAL_WIDTH + sum(handicaps.widths);
  const room = width - NAMES_WIDTH - totalsWidth;
  const holdsNines = holes.length % NINE === 0 && room >= NINE * LEAST_HOLE_OF_A_NINE;
  const fitting = holdsNines ? NINE : clamp(Math.floor(room / LEAST_HOLE), 1, NINE);
  const perBand = Math.ceil(holes.length / Math.ceil(holes.length / fitting)) || 1;
  const column = Math.min(WIDEST_HOLE, room / perBand);
  const measured = holes.filter(({ hole }) => hole.lengthM !== undefined);
  const bands = chunks(holes, perBand);
  return bands.map((band, index) => {
    const soFar = holes.slice(0, index * perBand + band.length);
    const isNine = bands.length === 2 && perBand === NINE;
    const own = isNine ? (index === 0 ? 'card.out' : 'card.in') : 'card.sum';
    const totals: [PhraseKey, readonly CourseHole[]][] = [[bands.length > 1 ? own : 'card.total', band]];
    if (index > 0) totals.push(['card.total', soFar]);
    const netWidths = index === bands.length - 1 ? handicaps.widths : [];
    const across = (name: PhraseKey, cell: (hole: CourseHole) => Cell): Cell[] => [
      say(name, { unit }),
      ...band.map(cell),
    ];
    const summed = (name: PhraseKey, amount: (hole: CourseHole) => number | undefined): Cell[] => [
      ...across(name, (hole) => amount(hole) || ''),
      // A sum that lacks a hole would be wrong.
      ...totals.map(([, some]) => sum(some.map((hole) => amount(hole) ?? Number.NaN)) || ''),
    ];
    const windOf = ({ number }: CourseHole): string => {
      const wind = winds?.get(number);
      return wind === undefined ? '' : say('direction.letters', { direction: DIRECTION_NAMES[wind] });
    };
    const ownCells = (letters: readonly string[]): Cell[] => [
      ...band.map((hole) => tally(context, handicaps.strokesOn(letters, hole))),
      ...totals.map(() => ''),
      ...(netWidths.length > 0 ? handicaps.cellsOf(letters, holes) : []),
    ];
    const rows: (TableRow | false)[] = [
      {
        cells: [
          ...across('card.hole', ({ number }) => number),
          ...totals.map(([name]) => say(name)),
          ...handicaps.headings.slice(0, netWidths.length),
        ],
        height: 4.6,
        look: 'heading',
      },
      band.some(({ hole }) => hole.name) && {
        cells: ['', ...band.map(({ hole }) => centeredText(context, hole.name, SMALLEST_TYPE_MM * 1.1, 3))],
        height: 4,
      },
      measured.length > 0 && {
        cells: summed('card.realLength', ({ hole }) => hole.lengthM && inUnit(hole.lengthM, unit)),
        height: 4.2,
      },
      measured.length < holes.length && {
        cells: summed('card.length', ({ hole }) => holeLength(hole) ?? 0),
        height: 4.2,
      },
      { cells: summed('card.par', ({ hole }) => hole.par), height: 4.2, look: 'shaded' },
      (handicaps.isOn || holes.some(({ hole }) => hole.strokeIndex)) && {
        cells: across('card.strokeIndex', (each) =>
          handicaps.isOn ? handicaps.placeOf(each) : (each.hole.strokeIndex ?? ''),
        ),
        height: 4.2,
      },
      winds !== undefined && { cells: across('step.wind.title', windOf), height: 5 },
      ...scoreRows(context, options, rowHeight, ownCells),
    ];
    const widths = [
      width - totalsWidth - column * band.length,
      ...band.map(() => column),
      ...totals.map(() => (totalsWidth - sum(netWidths)) / totals.length),
      ...netWidths,
    ];
    return table(context, widths, compact(rows));
  });
}
