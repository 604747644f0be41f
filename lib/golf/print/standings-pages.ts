/** An event's leaderboard and a tour's season sheet. What is not played yet is left blank, to be filled in by hand. */
import type { Picture } from '../../core/drawing/shapes';
import { chunks } from '../../core/lists';
import { sum } from '../../core/numbers';
import { columnsIn, padded, row, stack } from '../../core/print/blocks';
import type { Page, PrintContext } from '../../core/print/page';
import { fittedTitle, numberDisc, tableText } from '../../core/print/page-parts';
import { type Cell, type TableRow, table } from '../../core/print/table';
import { lineOf } from '../../core/print/text';
import { type Frame, flowingPages, frameFor } from '../../core/print/text-pages';
import { countedCards, hasHandicaps, type NamedCard } from '../events/counted';
import { type GolfEvent, hasBegun, parsOf } from '../events/event';
import { formatPlace, formatToPar, formatTotal, leaderboardOf } from '../events/leaderboard';
import { hasScores, POINTS, seasonOf, type Tour } from '../events/tour';
import { describeTerms } from '../events/wording';
import { nameText } from './golfer-boxes';

const GAP = 4;
const ROW = { least: 7.4, roomy: 11 };
const WIDTHS = { place: 13, name: 36, total: 16, least: 6, most: 16 };

/** A sheet with fewer players gets blank lines. */
const LEAST_ROWS = 8;

interface Line {
  readonly place: string;
  readonly name: string;
  readonly cells: readonly (string | number)[];
  readonly totals: readonly (string | number)[];
}

const BLANK: Line = { place: '', name: '', cells: [], totals: [] };

/** Returns as many tables as the pages need. Each repeats the headings, the names and the totals. */
function tablesOf(context: PrintContext, { room }: Frame, heads: readonly Line[], lines: readonly Line[]): Picture[] {
  const { palette } = context;
  const [{ cells, totals }] = heads;
  const free = room.width - WIDTHS.place - totals.length * WIDTHS.total;
  const fitting = Math.max(1, Math.floor((free - WIDTHS.name) / WIDTHS.least));
  const perBand = Math.ceil(cells.length / Math.ceil(cells.length / fitting));
  const column = Math.min(WIDTHS.most, (free - WIDTHS.name) / perBand);
  const blanks = Array<Line>(Math.max(0, LEAST_ROWS - lines.length)).fill(BLANK);
  const height = lines.length <= LEAST_ROWS * 1.5 ? ROW.roomy : ROW.least;
  const placeCell =
    (place: string): Cell =>
    (size) =>
      lineOf(place, size.width, { size: 3.4, font: 'bold', color: palette.accent, align: 'center' });
  const nameCell =
    (name: string): Cell =>
    (size) =>
      padded(nameText(context, name, size.width - 3, 3.4), { ...size, width: size.width - 3 }, 0);
  return chunks([...cells.keys()], perBand).flatMap((band) => {
    const rowOf = (line: Line, look?: TableRow['look']): TableRow => ({
      cells: [
        look ? line.place : placeCell(line.place),
        look ? line.name : nameCell(line.name),
        ...band.map((at) => line.cells[at] ?? ''),
        ...line.totals,
      ],
      height: look ? ROW.least : height,
      look,
    });
    const widths = [
      WIDTHS.place,
      free - column * band.length,
      ...band.map(() => column),
      ...totals.map(() => WIDTHS.total),
    ];
    return chunks([...lines, ...blanks], Math.floor(room.height / height) - heads.length - 1).map((some) =>
      table(context, widths, [
        ...heads.map((head, index) => rowOf(head, index === 0 ? 'heading' : 'shaded')),
        ...some.map((line) => rowOf(line)),
      ]),
    );
  });
}

const OWN_TOTALS = { stroke: null, stableford: 'card.points', match: 'event.won', speed: 'card.time' } as const;

export function leaderboardPages(context: PrintContext, event: GolfEvent): Page[] {
  const { say } = context;
  const frame = frameFor(context, { title: context.title, subtitle: describeTerms(say, event), isProse: true });
  const own = OWN_TOTALS[event.competition];
  const pars = parsOf(event);
  const isNet = hasHandicaps(event);
  const result = own ? say(own) : isNet ? say('card.net') : `± ${say('card.par')}`;
  const heads = [
    {
      place: say('event.place'),
      name: say('card.name'),
      cells: event.holes,
      totals: [say('card.total'), ...(isNet ? [say('card.handicap')] : []), result],
    },
    { place: '', name: say('card.par'), cells: pars, totals: [sum(pars)] },
  ];
  const totalsOf = ({ handicap }: NamedCard, strokes: number | '' = '', last = ''): Line['totals'] =>
    isNet ? [strokes, handicap, last] : [strokes, last];
  const played = leaderboardOf(event).map((each) => ({
    place: formatPlace(each),
    name: each.name,
    cells: each.card.scores.map((score) => score ?? ''),
    totals: each.place
      ? totalsOf(each, each.strokes, own || isNet ? formatTotal(event, each) : formatToPar(each.toPar))
      : totalsOf(each),
  }));
  const waiting = countedCards(event)
    .filter(({ card }) => !hasBegun(card))
    .map((each) => ({ ...BLANK, name: each.name, totals: totalsOf(each) }));
  return flowingPages(frame, tablesOf(context, frame, heads, [...played, ...waiting]), GAP);
}

function calendar(context: PrintContext, { events }: Tour, width: number): Picture[] {
  const { say } = context;
  const { columns, each } = columnsIn(width, 80, GAP);
  const entries = events.map((event, index) => {
    const { name, course } = event;
    const terms = describeTerms(say, { ...event, course: name === course.name ? { ...course, name: '' } : course });
    const words = [fittedTitle(context, name, each - 8, 3.6), tableText(context, terms, each - 8)];
    return row([numberDisc(context, index + 1, 4), stack(words)], 2);
  });
  return chunks(entries, columns).map((some) => row(some, GAP));
}

export function seasonPages(context: PrintContext, tour: Tour): Page[] {
  const { say } = context;
  const { events } = tour;
  const frame = frameFor(context, {
    title: context.title,
    subtitle: say('tour.season', { events: events.length }),
    isProse: true,
  });
  const { width } = frame.room;
  const head = {
    place: say('event.place'),
    name: say('card.name'),
    cells: events.map((_, index) => index + 1),
    totals: [say('card.points')],
  };
  const lines = seasonOf(tour).map((each) => ({
    place: each.total > 0 ? formatPlace(each) : '',
    name: each.name,
    cells: each.points.map((points, index) => points ?? (hasScores(events[index]) ? '–' : '')),
    totals: each.total > 0 ? [each.total] : [],
  }));
  const points = tableText(context, say('tour.points', { points: POINTS.join(', ') }), width);
  const tables = tablesOf(context, frame, [head], lines);
  return flowingPages(frame, [...calendar(context, tour, width), ...tables, points], GAP);
}
