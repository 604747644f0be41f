import type { Picture } from '../../core/drawing/shapes';
import { titleOf } from '../../core/file/about';
import type { Direction } from '../../core/hex/hex';
import { DIRECTION_NAMES } from '../../core/hex/names';
import { chunks } from '../../core/lists';
import { sum } from '../../core/numbers';
import { stack } from '../../core/print/blocks';
import type { Page } from '../../core/print/page';
import { type TableRow, table } from '../../core/print/table';
import { paragraph } from '../../core/print/text';
import { flowingPages, frameFor, piles } from '../../core/print/text-pages';
import { type Course, type CourseHole, holesOf } from '../course/course';
import type { Rules } from '../rules/rulebook';
import { hasWind } from '../rules/wind';
import type { CourseContext } from './context';
import type { CardKind, CourseOptions } from './options';
import { pickUpReminder } from './wording';

const GAP = 7;
const NAMES_WIDTH = 27;
const WIDEST_COLUMN = 16;

const blank = (name = ''): TableRow => ({ cells: [name], height: 7.5 });
const derived = (name: string): TableRow => ({ cells: [name], height: 5, look: 'shaded' });

interface CardLayout {
  readonly title: string;
  readonly reminder: (rules: Rules) => string;
  readonly rows: (sides: number) => TableRow[];
}

const each = (sides: number, ...rows: TableRow[]): TableRow[] => Array(sides).fill(rows).flat();

const CARDS: Record<CardKind, CardLayout> = {
  stroke: {
    title: 'Stroke play',
    reminder: (rules) => `The fewest strokes win. ${pickUpReminder(rules)}`,
    rows: (sides) => each(sides, blank()),
  },
  match: {
    title: 'Match play',
    reminder: () => 'The most holes won decide. A tied hole goes to nobody.',
    rows: (sides) => [...each(Math.max(2, sides), blank()), derived('Won by')],
  },
  stableford: {
    title: 'Stableford',
    reminder: ({ parPoints }) => `Points on a hole are ${parPoints} + par − strokes, and never below 0.`,
    rows: (sides) => each(sides, blank(), derived('Points')),
  },
  speed: {
    title: 'Speed golf',
    reminder: () => 'Each player goes around alone. The shortest time wins.',
    rows: (sides) => each(sides, blank(), derived('Time')),
  },
  foursomes: {
    title: 'Foursomes',
    reminder: () => 'Partners take turns with one ball. One tees off on odd holes, the other on even ones.',
    rows: (sides) => each(Math.max(2, sides), blank()),
  },
  'four-ball': {
    title: 'Four-ball',
    reminder: () => 'Partners play a ball each, and the lower score counts.',
    rows: (sides) => each(Math.max(2, sides), blank(), blank(), derived('Better ball')),
  },
};

/** Up to 18 holes, with out, in and total. */
function scorecard(
  context: CourseContext,
  holes: readonly CourseHole[],
  { competition, players }: CourseOptions,
  winds: ReadonlyMap<number, Direction>,
  width: number,
): Picture {
  const nines = chunks(holes, 9);
  const across = (
    name: string,
    cell: (hole: CourseHole) => string | number,
    subtotal: (nine: readonly CourseHole[], index: number) => string | number,
    total: string | number,
  ): (string | number)[] => [
    name,
    ...nines.flatMap((nine, index) => [...nine.map(cell), ...(nines.length > 1 ? [subtotal(nine, index)] : [])]),
    total,
  ];
  const parOf = (some: readonly CourseHole[]): number => sum(some.map(({ hole }) => hole.par));
  const windOf = ({ number }: CourseHole): string =>
    winds.has(number) ? DIRECTION_NAMES[winds.get(number) as Direction] : '';
  const heading = across(
    'Hole',
    ({ number }) => number,
    (_, index) => (index === 0 ? 'Out' : 'In'),
    'Total',
  );
  const column = Math.min(WIDEST_COLUMN, (width - NAMES_WIDTH) / (heading.length - 0.5));
  const widths = [width - column * (heading.length - 0.5), ...Array(heading.length - 2).fill(column), column * 1.5];
  const { reminder, rows } = CARDS[competition];
  const grid = table(context, widths, [
    { cells: heading, height: 5, look: 'heading' },
    { cells: across('Par', ({ hole }) => hole.par, parOf, parOf(holes)), height: 5, look: 'shaded' },
    ...(hasWind(context.rules) ? [{ cells: across('Wind', windOf, () => '', ''), height: 5 }] : []),
    ...rows(players),
  ]);
  return stack(
    [grid, paragraph(context.type, reminder(context.rules), width, { size: 2.4, color: context.palette.softInk })],
    1,
  );
}

/** A card for every 18 holes. If they all fit on one page, it is filled with more of them. */
export function scorecardPages(
  context: CourseContext,
  course: Course,
  options: CourseOptions,
  winds: ReadonlyMap<number, Direction>,
): Page[] {
  const frame = frameFor(context, {
    title: `Scorecards: ${CARDS[options.competition].title}`,
    subtitle: titleOf(course),
  });
  const cards = chunks(holesOf(course), 18).map((holes) => scorecard(context, holes, options, winds, frame.room.width));
  if (cards.length === 0) return [];
  const fitting = piles(Array(12).fill(stack(cards, GAP)), frame.room.height, GAP)[0].length;
  return flowingPages(frame, Array(fitting).fill(cards).flat(), GAP);
}
