import { sum } from '../../core/numbers';
import { count, formatClock } from '../../core/words';
import { rulesOf } from '../rules/house-rules';
import { HIGHER_WINS, stablefordPoints } from '../rules/standings';
import { type Entrant, type GolfEvent, hasBegun, hasFinished, holesIn } from './event';

export interface Placed {
  /** From 1. Those who are level share it, and the next places stay empty. */
  readonly place: number;
  readonly isTied: boolean;
}

/** Best first, where the lowest `cost` is best. */
export function ranked<T>(items: readonly T[], cost: (item: T) => number): (T & Placed)[] {
  const sorted = items.toSorted((a, b) => cost(a) - cost(b));
  const costs = sorted.map(cost);
  return sorted.map((item, index) => {
    const first = costs.indexOf(costs[index]);
    return { ...item, place: first + 1, isTied: costs[first + 1] === costs[index] };
  });
}

export interface Row extends Entrant, Partial<Placed> {
  /** Strokes, points, holes won or tenths of a second, by the competition. */
  readonly total: number;
  /** These two are over the holes that have a score. */
  readonly strokes: number;
  readonly toPar: number;
}

/** Those who have finished, by their places; then those who have begun, who have none. */
export function leaderboardOf(event: GolfEvent): Row[] {
  const { competition, entrants } = event;
  const rules = rulesOf(event.course);
  const pars = holesIn(event).map(({ hole }) => hole.par);
  const finished = entrants.filter((entrant) => hasFinished(event, entrant));
  const winnerOf = (hole: number): Entrant | undefined =>
    ranked(finished, ({ scores }) => scores[hole] as number).find(({ place, isTied }) => place === 1 && !isTied);
  const winners = competition === 'match' ? [...pars.keys()].map(winnerOf) : [];
  const rowOf = (entrant: Entrant): Row => {
    const over = (amount: (score: number, par: number) => number): number =>
      sum(entrant.scores.map((score, hole) => (score === null ? 0 : amount(score, pars[hole]))));
    const strokes = over((score) => score);
    const total = {
      stroke: strokes,
      stableford: over((score, par) => stablefordPoints(rules, par, score)),
      match: winners.filter((winner) => winner?.name === entrant.name).length,
      speed: Math.floor((entrant.timeMs ?? 0) / 100),
    }[competition];
    return { ...entrant, total, strokes, toPar: over((score, par) => score - par) };
  };
  const underWay = entrants.filter((entrant) => hasBegun(entrant) && !hasFinished(event, entrant));
  return [
    ...ranked(finished.map(rowOf), ({ total }) => (HIGHER_WINS[competition] ? -total : total)),
    ...underWay.map(rowOf).sort((a, b) => a.toPar - b.toPar),
  ];
}

/** Such as "3", or "=3" for a shared place. */
export const formatPlace = ({ place, isTied }: Partial<Placed>): string =>
  place ? `${isTied ? '=' : ''}${place}` : '–';

export const formatToPar = (toPar: number): string => (toPar > 0 ? `+${toPar}` : toPar < 0 ? `−${-toPar}` : '±0');

export const formatTotal = ({ competition }: GolfEvent, { total, timeMs }: Row): string =>
  competition !== 'speed' ? String(total) : timeMs === undefined ? '–' : formatClock(timeMs);

/** Such as "14 strokes (+2)". A match has no more to say until all cards are in. */
export function describeRound(event: GolfEvent, name: string): string {
  const row = leaderboardOf(event).find((each) => each.name === name) as Row;
  const strokes = `${count(row.strokes, 'stroke')} (${formatToPar(row.toPar)})`;
  if (event.competition === 'stableford') return `${count(row.total, 'point')}, from ${strokes}`;
  return event.competition === 'speed' ? `${formatTotal(event, row)}, with ${strokes}` : strokes;
}

/** For a spreadsheet, with those who have not played too. */
export function leaderboardTable(event: GolfEvent): (string | number | null)[][] {
  const { competition, holes, entrants } = event;
  const own = { stroke: [], stableford: ['Points'], match: ['Holes won'], speed: ['Seconds'] }[competition];
  const totalOf = ({ total, timeMs }: Row): number | null =>
    competition !== 'speed' ? total : timeMs === undefined ? null : Math.floor(timeMs / 1000);
  const waiting = entrants.filter((entrant) => !hasBegun(entrant));
  return [
    ['Place', 'Name', 'Group', ...holes.map((number) => `Hole ${number}`), 'Strokes', 'To par', ...own, 'Played on'],
    ...leaderboardOf(event).map((row) => [
      row.place ?? null,
      row.name,
      row.group ?? null,
      ...row.scores,
      row.strokes,
      row.toPar,
      ...own.map(() => totalOf(row)),
      row.isBot ? 'bot' : row.round ? 'screen' : 'paper',
    ]),
    ...waiting.map(({ name, group, scores }) => [
      null,
      name,
      group ?? null,
      ...scores,
      null,
      null,
      ...own.map(() => null),
      null,
    ]),
  ];
}
