import { partition } from 'es-toolkit';
import { sum } from '../../core/numbers';
import { count, formatClock } from '../../core/words';
import { dealingOrder, type PastRound, strokesGiven } from '../rules/handicaps';
import { rulesOf } from '../rules/house-rules';
import { HIGHER_WINS, stablefordPoints } from '../rules/standings';
import { countedCards, hasHandicaps, type NamedCard } from './counted';
import { type Card, type GolfEvent, hasBegun, hasFinished, holesIn, parOf, parsOf } from './event';

export interface Placed {
  /** Places count from 1. Those who are level share one, and the next places stay empty. */
  readonly place: number;
  readonly isTied: boolean;
}

/** Ranks rows by their `cost`, the lowest first. */
export function ranked<T>(items: readonly T[], cost: (item: T) => number): (T & Placed)[] {
  const sorted = items.toSorted((a, b) => cost(a) - cost(b));
  const costs = sorted.map(cost);
  return sorted.map((item, index) => {
    const first = costs.indexOf(costs[index]);
    return { ...item, place: first + 1, isTied: costs[first + 1] === costs[index] };
  });
}

export interface LeaderboardRow extends NamedCard, Partial<Placed> {
  /** The total is in net strokes, points, holes won or tenths of a second, by the competition. */
  readonly total: number;
  /** These two are over the holes that have a score. The strokes are the real ones, and `toPar` is net. */
  readonly strokes: number;
  readonly toPar: number;
}

type Totals = Pick<LeaderboardRow, 'total' | 'strokes' | 'toPar'>;

type Scored = Pick<NamedCard, 'card' | 'handicap'>;

/** Gives the function that takes the handicap off a card's scores. */
function netScoresIn(event: GolfEvent): (scored: Scored) => Card['scores'] {
  const places = dealingOrder(holesIn(event).map(({ hole }) => hole));
  return ({ card, handicap }) =>
    card.scores.map((score, hole) =>
      score === null ? null : score - strokesGiven(handicap, places[hole], places.length),
    );
}

/** Gives the function that adds up a card. In a match, `winners` has the card that won each hole. */
function totalsIn(event: GolfEvent, winners: readonly (Card | undefined)[] = []): (scored: Scored) => Totals {
  const rules = rulesOf(event.course);
  const [pars, netScoresOf] = [parsOf(event), netScoresIn(event)];
  return (scored) => {
    const [{ card }, nets] = [scored, netScoresOf(scored)];
    const over = (amount: (net: number, par: number) => number): number =>
      sum(nets.map((net, hole) => (net === null ? 0 : amount(net, pars[hole]))));
    const total = {
      stroke: over((net) => net),
      stableford: over((net, par) => stablefordPoints(rules, par, net)),
      match: winners.filter((winner) => winner === card).length,
      speed: Math.floor((card.timeMs ?? 0) / 100),
    }[event.competition];
    return { total, strokes: sum(card.scores.map((score) => score ?? 0)), toPar: over((net, par) => net - par) };
  };
}

/** Returns the card that has won each hole alone, if one has. */
function holeWinners(event: GolfEvent, finished: readonly Scored[]): (Card | undefined)[] {
  const netScoresOf = netScoresIn(event);
  const cards = finished.map((scored) => ({ card: scored.card, nets: netScoresOf(scored) }));
  return event.holes.map(
    (_, hole) =>
      ranked(cards, ({ nets }) => nets[hole] as number).find(({ place, isTied }) => place === 1 && !isTied)?.card,
  );
}

/** Lists those who have finished, by their places, and then those who have begun, who have none. */
export function leaderboardOf(event: GolfEvent): LeaderboardRow[] {
  const begun = countedCards(event).filter(({ card }) => hasBegun(card));
  const [finished, underWay] = partition(begun, ({ card }) => hasFinished(event, card));
  const totalsOf = totalsIn(event, event.competition === 'match' ? holeWinners(event, finished) : []);
  const rowOf = (named: NamedCard): LeaderboardRow => ({ ...named, ...totalsOf(named) });
  return [
    ...ranked(finished.map(rowOf), ({ total }) => (HIGHER_WINS[event.competition] ? -total : total)),
    ...underWay.map(rowOf).sort((a, b) => a.toPar - b.toPar),
  ];
}

/** Returns the rounds that people have finished, for suggesting their handicaps. */
export const roundsOf = (event: GolfEvent): PastRound[] =>
  leaderboardOf(event).flatMap(({ name, isBot, place, strokes }) =>
    place && !isBot ? { name, holes: event.holes.length, overPar: strokes - parOf(event) } : [],
  );

/** Writes a place as "3", or as "=3" if it is shared. */
export const formatPlace = ({ place, isTied }: Partial<Placed>): string =>
  place ? `${isTied ? '=' : ''}${place}` : '–';

export const formatToPar = (toPar: number): string => (toPar > 0 ? `+${toPar}` : toPar < 0 ? `−${-toPar}` : '±0');

export const formatTotal = ({ competition }: GolfEvent, { total, card }: LeaderboardRow): string =>
  competition !== 'speed' ? String(total) : card.timeMs === undefined ? '–' : formatClock(card.timeMs);

/** Describes a card as in "14 strokes (+2)", before any handicap. A match has no more to say until all cards are in. */
export function describeCard(event: GolfEvent, card: Card): string {
  const { total, strokes, toPar } = totalsIn(event)({ card, handicap: 0 });
  const played = `${count(strokes, 'stroke')} (${formatToPar(toPar)})`;
  if (event.competition === 'stableford') return `${count(total, 'point')}, from ${played}`;
  return card.timeMs === undefined ? played : `${formatClock(card.timeMs)}, with ${played}`;
}

/** For a spreadsheet, with those who have not played too. */
export function leaderboardTable(event: GolfEvent): (string | number | null)[][] {
  const { competition, holes } = event;
  const own = { stroke: [], stableford: ['Points'], match: ['Holes won'], speed: ['Seconds'] }[competition];
  const totalOf = ({ total, card: { timeMs } }: LeaderboardRow): number | null =>
    competition !== 'speed' ? total : timeMs === undefined ? null : Math.floor(timeMs / 1000);
  const waiting = countedCards(event).filter(({ card }) => !hasBegun(card));
  const isNet = hasHandicaps(event);
  const results = ['Strokes', ...(isNet ? ['Handicap', 'Net to par'] : ['To par']), ...own, 'Played on'];
  return [
    ['Place', 'Name', 'Group', ...holes.map((number) => `Hole ${number}`), ...results],
    ...leaderboardOf(event).map((row) => [
      row.place ?? null,
      row.name,
      row.group ?? null,
      ...row.card.scores,
      row.strokes,
      ...(isNet ? [row.handicap] : []),
      row.toPar,
      ...own.map(() => totalOf(row)),
      row.isBot ? 'bot' : row.card.round ? 'screen' : 'paper',
    ]),
    ...waiting.map(({ name, group, card }) => [null, name, group ?? null, ...card.scores, ...results.map(() => null)]),
  ];
}
