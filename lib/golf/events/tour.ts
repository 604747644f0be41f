/** A season of events, with points for each place. */
import { uniq } from 'es-toolkit';
import { type About, newAbout } from '../../core/file/about';
import { Refusal } from '../../core/file/problem';
import { sum } from '../../core/numbers';
import { count } from '../../core/words';
import { MOST_HANDICAP } from '../rules/handicaps';
import { distinctCards } from './cards';
import { countedCards, heldEntrants } from './counted';
import { renamed } from './entrants';
import { type Entry, type GolfEvent, hasFinished, type Named } from './event';
import { groupNameOf, withGroupNumbers } from './groups';
import { byPerson, latestName } from './identity';
import { leaderboardOf, type Placed, ranked } from './leaderboard';
import { type Entrant, entrantsOf } from './people';

export const MOST_EVENTS = 24;

export interface Tour extends About<'tour'>, Named {
  readonly events: readonly GolfEvent[];
  /** A career has one person, who plays the bots. In any other tour this is empty. */
  readonly player: string;
}

/** What holds events. */
export type EventOrTour = GolfEvent | Tour;

export const eventsIn = (eventOrTour: EventOrTour): readonly GolfEvent[] =>
  eventOrTour.kind === 'tour' ? eventOrTour.events : [eventOrTour];

export const isCareer = (eventOrTour: EventOrTour): boolean => eventOrTour.kind === 'tour' && eventOrTour.player !== '';

/** Returns the same event or tour if nothing changes. */
export function withEvent(eventOrTour: EventOrTour, key: string, change: (event: GolfEvent) => GolfEvent): EventOrTour {
  const events = eventsIn(eventOrTour).map((event) => (event.key === key ? change(event) : event));
  if (eventOrTour.kind === 'event') return events[0];
  return events.some((event, index) => event !== eventOrTour.events[index]) ? { ...eventOrTour, events } : eventOrTour;
}

/** Between the events of a tour, a player is known by the id or by the name. */
const marksOf = ({ id, name }: Entrant): string[] => [id, `name ${name}`];

const listedIn = (event: GolfEvent): Entrant[] => entrantsOf(event).filter(({ isUnlisted }) => !isUnlisted);

export const renamedThroughout = (eventOrTour: EventOrTour, entrant: Entrant, name: string): EventOrTour =>
  eventsIn(eventOrTour).reduce((all, event) => {
    const own =
      entrantsOf(event).find(({ id }) => id === entrant.id) ??
      listedIn(event).find((each) => each.name === entrant.name);
    return own ? withEvent(all, event.key, (each) => renamed(each, own.id, name)) : all;
  }, eventOrTour);

export const newTour = (name: string, events: readonly GolfEvent[], player = ''): Tour => ({
  ...newAbout('tour', name),
  renames: 0,
  events,
  player,
});

/** Returns the players of an event, in their groups, for the next one. A handicap grows or shrinks with the number of holes. */
function playersAfter(event: GolfEvent, next: GolfEvent): Pick<GolfEvent, 'entries' | 'groupSize'> {
  const { groupSize } = event;
  const scaled = (strokes: number): number =>
    Math.min(MOST_HANDICAP, Math.round((strokes * next.holes.length) / event.holes.length));
  const entries = listedIn(event).map(
    ({ entries: _entries, handicap, ...entrant }): Entry => ({
      ...entrant,
      ...(handicap && { handicap: { strokes: scaled(handicap.strokes), changes: 0 } }),
      cards: [],
    }),
  );
  return { entries: withGroupNumbers(entries, groupSize, (each) => !groupNameOf(each)), groupSize };
}

/** An event without players gets those of the one before. Throws a `Refusal` if the tour is full. */
export function withNextEvent(tour: Tour, event: GolfEvent): Tour {
  if (tour.events.length >= MOST_EVENTS) throw new Refusal(`A tour holds at most ${MOST_EVENTS} events.`);
  const last = tour.events.at(-1);
  const next = last && event.entries.length === 0 ? { ...event, ...playersAfter(last, event) } : event;
  return { ...tour, events: [...tour.events, next] };
}

/** Returns the tour with one event as another copy has it. Throws a `Refusal` if it lacks the event, and is full. */
export const withEventAsIn = (tour: Tour, event: GolfEvent): EventOrTour =>
  tour.events.some(({ key }) => key === event.key)
    ? withEvent(tour, event.key, () => event)
    : withNextEvent(tour, event);

export const POINTS = [100, 80, 65, 55, 50, 45, 40, 36, 32, 29, 26, 24, 22, 20, 18, 16] as const;

/** After the table each place earns one less, but everyone who finishes gets a point. */
export const pointsFor = (place: number): number =>
  POINTS[place - 1] ?? Math.max(1, POINTS[POINTS.length - 1] + POINTS.length - place);

export interface TourRow extends Placed {
  readonly name: string;
  readonly isBot: boolean;
  /** Each event has its points here, or null if they have not finished it. */
  readonly points: readonly (number | null)[];
  readonly total: number;
  readonly wins: number;
}

/** Returns everyone who plays in the tour, by points and then by wins. */
export function seasonOf({ events }: Tour): TourRow[] {
  const places = events.map((event) => new Map(leaderboardOf(event).map(({ id, place }) => [id, place])));
  const people = byPerson(events.flatMap(listedIn), marksOf);
  const rows = people.map((records) => {
    const ids = uniq(records.map((each) => each.id));
    const own = places.map((each) => Math.min(...ids.map((id) => each.get(id) ?? Infinity)));
    const points = own.map((place) => (place < Infinity ? pointsFor(place) : null));
    return {
      name: latestName(records).name,
      isBot: records.every(({ isBot }) => isBot),
      points,
      total: sum(points.map((each) => each ?? 0)),
      wins: own.filter((place) => place === 1).length,
    };
  });
  return ranked(rows, ({ total, wins }) => -total - wins / (events.length + 1));
}

/** Tells whether a person has finished it. */
export const hasScores = (event: GolfEvent): boolean =>
  entrantsOf(event).some((each) => !each.isBot && distinctCards(each).some((card) => hasFinished(event, card)));

/** Says how far an event or a tour has come. */
export function summarizeEvents(work: EventOrTour): string {
  if (work.kind === 'tour') return `Tour · ${work.events.filter(hasScores).length} of ${work.events.length} played`;
  const rounds = countedCards(work).filter(({ card }) => hasFinished(work, card));
  const held = heldEntrants(work).length;
  return `${work.isPlaytest ? 'Playtest' : 'Event'} · ${count(rounds.length, 'round')}${held > 0 ? ` · ${held} to decide` : ''}`;
}
