/** The places in an event or in a tour, as plain data that a screen can show and a link can carry. */
import { titleOf } from '../../core/file/about';
import { count, listAnd } from '../../core/words';
import { countedCards } from './counted';
import { type GolfEvent, parsOf } from './event';
import { formatToPar, formatTotal, leaderboardOf, type Placed } from './leaderboard';
import { entrantsOf } from './people';
import { hasScores, seasonOf, type Tour } from './tour';

export interface StandingsRow extends Partial<Placed> {
  readonly name: string;
  readonly isBot?: boolean;
  /** The totals have this taken off already, and the details do not. */
  readonly handicap?: number;
  /** An event has the total and the strokes to par here, and a tour the points and the wins. */
  readonly totals: readonly string[];
  /** These are the scores on each hole, or the points from each event. */
  readonly details: readonly (number | null)[];
}

export interface Standings {
  readonly title: string;
  readonly competition: GolfEvent['competition'] | 'tour';
  /** The columns are headed by the numbers of the holes, or of the events. */
  readonly columns: readonly number[];
  /** Each hole has its par here. A tour has none. */
  readonly pars: readonly number[];
  readonly rows: readonly StandingsRow[];
  /** This many players have yet to finish, or this many events are still to be played. */
  readonly unfinished: number;
}

export function eventStandings(event: GolfEvent): Standings {
  const rows = leaderboardOf(event).map((row) => {
    const { name, isBot, place, isTied, card, handicap } = row;
    const totals = [formatTotal(event, row), formatToPar(row.toPar)];
    return { name, isBot, place, isTied, totals, details: card.scores, ...(handicap > 0 && { handicap }) };
  });
  const waiting = countedCards(event).length + entrantsOf(event).filter(({ isUnlisted }) => isUnlisted).length;
  return {
    title: titleOf(event),
    competition: event.competition,
    columns: event.holes,
    pars: parsOf(event),
    rows,
    unfinished: waiting - rows.filter(({ place }) => place).length,
  };
}

export const tourStandings = (tour: Tour): Standings => ({
  title: titleOf(tour),
  competition: 'tour',
  columns: tour.events.map((_, index) => index + 1),
  pars: [],
  rows: seasonOf(tour).map(({ name, isBot, place, isTied, total, wins, points }) => ({
    name,
    isBot,
    ...(total > 0 && { place, isTied }),
    totals: [String(total), String(wins)],
    details: points,
  })),
  unfinished: tour.events.filter((event) => !hasScores(event)).length,
});

const MOST_NAMED = 3;

/** Names those in first place, or counts them if there are more than `most`. It is empty if nobody has finished. */
export function nameLeaders(rows: readonly Pick<StandingsRow, 'name' | 'place'>[], most = MOST_NAMED): string {
  const leaders = rows.flatMap(({ name, place }) => (place === 1 ? name : []));
  return leaders.length > most ? count(leaders.length, 'player') : listAnd(leaders);
}

/** Says who has won, or who is in front so far. */
export function describeLead({ competition, rows, unfinished }: Standings): string {
  const leaders = rows.filter(({ place }) => place === 1);
  if (leaders.length === 0) return 'Nobody has finished yet.';
  const who = nameLeaders(rows);
  if (unfinished === 0) return `${who} ${leaders.length > 1 ? 'share the win' : 'wins'}.`;
  const rest =
    competition === 'tour'
      ? `${count(unfinished, 'event is', 'events are')} still to be played`
      : `${count(unfinished, 'player has', 'players have')} no final score yet`;
  return `${who} ${leaders.length > 1 ? 'share the lead' : 'leads'}, and ${rest}.`;
}
