/** A tour for one person, against a field of bots. */
import type { Course } from '../course/course';
import { rulesOf } from '../rules/house-rules';
import { playableHoles } from '../rules/setup';
import { newEntrant, withRoster } from './entrants';
import { type Card, type GolfEvent, windWord } from './event';
import { newEvent } from './new-event';
import { entrantsOf, withEntrants } from './people';
import { hasScores, newTour, type Tour } from './tour';

/** With 0 a bot plays as a newcomer does. Above, it is the share of its shots that are the best; below, of those that it aims blindly. */
export const RIVALS = [
  { name: 'Sleepy Sloth', skill: -0.3 },
  { name: 'Hasty Hare', skill: -0.12 },
  { name: 'Steady Tortoise', skill: 0 },
  { name: 'Busy Beaver', skill: 0.3 },
  { name: 'Clever Fox', skill: 0.65 },
  { name: 'Wise Owl', skill: 1 },
] as const;

export interface Stop {
  readonly course: Course;
  /** The library knows the course by this id. */
  readonly source: string;
}

/** Makes an event on the first holes of each course, in order. `seed` makes its keys and its winds. */
export function newCareer(name: string, player: string, stops: readonly Stop[], mostHoles: number, seed: string): Tour {
  const events = stops.map(({ course, source }, index) => {
    const key = `${seed}${index}`;
    const holes = playableHoles(course).slice(0, mostHoles);
    const terms = {
      course: { ...course, notes: '' },
      holes,
      competition: 'stroke',
      difficulty: 'standard',
      winds: windWord(key),
    } as const;
    return withRoster({ ...newEvent(course.name, key, terms, rulesOf(course)), source }, [{ name: player, group: '' }]);
  });
  return newTour(name, events, player);
}

/** The bots play once the person has, so that no score is known beforehand. */
export const awaitsRivals = (event: GolfEvent): boolean =>
  hasScores(event) && !event.entries.some(({ isBot }) => isBot);

/** `cards` has one for each of the `RIVALS`. */
export const withRivals = (event: GolfEvent, cards: readonly Card[]): GolfEvent =>
  awaitsRivals(event)
    ? withEntrants(event, [
        ...entrantsOf(event),
        ...RIVALS.map(({ name }, seat) => ({ ...newEntrant(event, name, [cards[seat]]), isBot: true })),
      ])
    : event;
