/** A season of events, with points for each place. */
import { type About, newAbout } from '../../core/file/about';
import { sum } from '../../core/numbers';
import { nameKey } from '../../core/roster/names';
import { indexOfName, renamed, withRoster } from './entrants';
import { type GolfEvent, hasFinished } from './event';
import { leaderboardOf, type Placed, ranked } from './leaderboard';

export const MOST_EVENTS = 24;

export interface Tour extends About<'tour'> {
  readonly events: readonly GolfEvent[];
  /** In a career, the one person who plays the bots. Else it is empty. */
  readonly player: string;
}

/** What holds events. */
export type Fixture = GolfEvent | Tour;

export const eventsIn = (fixture: Fixture): readonly GolfEvent[] =>
  fixture.kind === 'tour' ? fixture.events : [fixture];

export const isCareer = (fixture: Fixture): boolean => fixture.kind === 'tour' && fixture.player !== '';

/** The same fixture if nothing changes. */
export function withEvent(fixture: Fixture, key: string, change: (event: GolfEvent) => GolfEvent): Fixture {
  const events = eventsIn(fixture).map((event) => (event.key === key ? change(event) : event));
  if (fixture.kind === 'event') return events[0];
  return events.some((event, index) => event !== fixture.events[index]) ? { ...fixture, events } : fixture;
}

/** In every event, as a tour knows its players by their names. */
export const renamedThroughout = (fixture: Fixture, from: string, to: string): Fixture =>
  eventsIn(fixture).reduce(
    (all, { key }) => withEvent(all, key, (event) => renamed(event, indexOfName(event, from), to)),
    fixture,
  );

export const newTour = (name: string, events: readonly GolfEvent[], player = ''): Tour => ({
  ...newAbout('tour', name),
  events,
  player,
});

/** An event without players gets those of the one before. */
export function withNextEvent(tour: Tour, event: GolfEvent): Tour {
  const last = tour.events.at(-1);
  if (!last || event.entrants.length > 0) return { ...tour, events: [...tour.events, event] };
  const roster = last.entrants.map(({ name, group = '' }) => ({ name, group }));
  return { ...tour, events: [...tour.events, withRoster({ ...event, groupSize: last.groupSize }, roster)] };
}

export const POINTS = [100, 80, 65, 55, 50, 45, 40, 36, 32, 29, 26, 24, 22, 20, 18, 16] as const;

/** After the table each place earns one less, but everyone who finishes gets a point. */
export const pointsFor = (place: number): number =>
  POINTS[place - 1] ?? Math.max(1, POINTS[POINTS.length - 1] + POINTS.length - place);

export interface TourRow extends Placed {
  readonly name: string;
  readonly isBot: boolean;
  /** By event; null for one that they have not finished. */
  readonly points: readonly (number | null)[];
  readonly total: number;
  readonly wins: number;
}

/** By points, and then by wins. Players are known by their names from one event to the next. */
export function standingsOf({ events }: Tour): TourRow[] {
  const places = events.map((event) => new Map(leaderboardOf(event).map(({ name, place }) => [nameKey(name), place])));
  const players = new Map(
    events.flatMap(({ entrants }) => entrants).map((entrant) => [nameKey(entrant.name), entrant]),
  );
  const rows = [...players].map(([key, { name, isBot = false }]) => {
    const own = places.map((each) => each.get(key));
    const points = own.map((place) => (place ? pointsFor(place) : null));
    return {
      name,
      isBot,
      points,
      total: sum(points.map((each) => each ?? 0)),
      wins: own.filter((place) => place === 1).length,
    };
  });
  return ranked(rows, ({ total, wins }) => -total - wins / (MOST_EVENTS + 1));
}

/** Whether a person has finished it. */
export const hasScores = (event: GolfEvent): boolean =>
  event.entrants.some((entrant) => !entrant.isBot && hasFinished(event, entrant));
