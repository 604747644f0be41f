/**
 * Makes two copies of an event, or of a tour, one again. Backups, files, links and tabs all come in through here.
 * Players, names and cards come out the same in any order of merging, and merging a copy again changes nothing.
 */
import { isEqual } from 'es-toolkit';
import { accept, type Result, refuse } from '../../core/file/problem';
import { groupBy } from '../../core/lists';
import { sum } from '../../core/numbers';
import { MOST_NAMES } from '../../core/roster/names';
import { formatNumber } from '../../core/words';
import { type Card, type Entry, type GolfEvent, MOST_CARDS } from './event';
import { termsFields } from './event-file';
import { latestName } from './identity';
import { entrantsOf, mergeEntries } from './people';
import { type EventOrTour, eventsIn, MOST_EVENTS } from './tour';

/** The groups are the organizer's. Of two such copies, ours stand unless theirs were dealt out again later. */
function mergeEvents(copies: readonly GolfEvent[]): GolfEvent {
  const sorted = copies.toSorted((a, b) => Number(a.isGuest) - Number(b.isGuest) || b.regroupings - a.regroupings);
  const entries = mergeEntries(sorted.flatMap((each) => each.entries));
  const own = copies.find(({ isGuest }) => !isGuest) ?? copies[0];
  const { groupSize, regroupings } = sorted[0];
  return { ...own, ...latestName(copies), groupSize, regroupings, entries };
}

const cardsIn = ({ entries }: GolfEvent): number => sum(entries.map(({ cards }) => Math.max(1, cards.length)));

const AMOUNTS: readonly (readonly [what: string, most: number, amountIn: (events: readonly GolfEvent[]) => number])[] =
  [
    ['events', MOST_EVENTS, (events) => events.length],
    ['players', MOST_NAMES, (events) => Math.max(0, ...events.map((event) => entrantsOf(event).length))],
    ['cards', MOST_CARDS, (events) => Math.max(0, ...events.map(cardsIn))],
  ];

/** Names the limit that is passed, if any. What was past a limit `before` may stay so, but may not grow. */
export function limitPassed(eventOrTour: EventOrTour, before?: EventOrTour): string | null {
  for (const [what, most, amountIn] of AMOUNTS) {
    const amount = amountIn(eventsIn(eventOrTour));
    if (amount > Math.max(most, before ? amountIn(eventsIn(before)) : 0))
      return `${formatNumber(amount)} ${what}, and the limit is ${most}`;
  }
  return null;
}

/** Has all that either copy has, and is a tour if either is. It is `ours` itself if `theirs` adds nothing. */
export function mergeCopies(ours: EventOrTour, theirs: EventOrTour): Result<EventOrTour> {
  const byKey = [...groupBy([...eventsIn(ours), ...eventsIn(theirs)], ({ key }) => key).values()];
  const [differing] = byKey.find(([own, other = own]) => !isEqual(termsFields(own), termsFields(other))) ?? [];
  if (differing)
    return refuse(`The two copies of “${differing.name}” differ in their holes, winds or kind of competition.`);
  const events = byKey.map((copies) => (copies.length > 1 ? mergeEvents(copies) : copies[0]));
  const tours = [ours, theirs].filter((each) => each.kind === 'tour');
  if (tours.length === 0 && events.length > 1) return refuse('These are two different events.');
  const merged: EventOrTour = tours.length > 0 ? { ...tours[0], ...latestName(tours), events } : events[0];
  const passed = limitPassed(merged, ours);
  if (passed) return refuse(`Together the two copies have ${passed}.`);
  return accept(isEqual(merged, ours) ? ours : merged);
}

/** Returns a copy without what the other copy has removed since both were `base`. What it has added or changed itself stays. */
function withRemovals(own: EventOrTour, other: EventOrTour, base: EventOrTour): EventOrTour {
  const events = eventsIn(own).flatMap((event) => {
    const [before, there] = [base, other].map((copy) => eventsIn(copy).find(({ key }) => key === event.key));
    if (!before) return event;
    if (!there) return isEqual(event.entries, before.entries) ? [] : event;
    const entries = event.entries.flatMap((entry) => {
      const [was, now] = [before, there].map((copy) => copy.entries.find(({ id }) => id === entry.id));
      if (isEqual(was, entry)) return now ?? [];
      const isOn = (card: Card, copy?: Entry): boolean => Boolean(copy?.cards.some((each) => isEqual(each, card)));
      return { ...entry, cards: entry.cards.filter((card) => !isOn(card, was) || isOn(card, now)) };
    });
    return { ...event, entries };
  });
  return own.kind === 'tour' ? { ...own, events } : (events[0] ?? own);
}

/** Two tabs know what they both began with, and so can tell a removal from what the other has added. */
export const mergeSince = (base: EventOrTour, ours: EventOrTour, theirs: EventOrTour): Result<EventOrTour> =>
  mergeCopies(withRemovals(ours, theirs, base), withRemovals(theirs, ours, base));
