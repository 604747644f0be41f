/** What a merge has changed, so that no card is added or replaced, and no player goes, without a word. */
import { isEqual, uniq } from 'es-toolkit';
import { count, shortList } from '../../core/words';
import { distinctCards, hasCard, includesCard } from './cards';
import { isHeld } from './counted';
import type { GolfEvent } from './event';
import { type Entrant, entrantsOf } from './people';
import { type EventOrTour, eventsIn } from './tour';

const SENTENCES = {
  held: (names: string) => `You have to decide what counts for ${names}.`,
  joined: (names: string) => `It shows that two names on your list are one player: ${names}.`,
  replaced: (names: string) => `It has later corrections to the scores of ${names}.`,
  restored: (names: string) => `It brings back the scores that were cleared for ${names}.`,
  scored: (names: string) => `It adds scores for ${names}.`,
  renamed: (names: string) => `It gives the new name of ${names}.`,
  handicap: (names: string) => `It changes the handicap of ${names}.`,
  added: (names: string) => `It adds ${names} to the players.`,
};

type News = readonly [kind: keyof typeof SENTENCES, name: string];

/** `earlier` has the players that this one was before. */
function kindOfNews(entrant: Entrant, event: GolfEvent, earlier: readonly Entrant[]): News[0] | null {
  const [now, old] = [distinctCards(entrant), earlier.flatMap(distinctCards)];
  if (isHeld(event, entrant)) return isEqual(old, now) && earlier.every((each) => isHeld(event, each)) ? null : 'held';
  if (earlier.length > 1) return 'joined';
  if (hasCard(entrant) && old.some((was) => !now.some((card) => includesCard(card, was)))) return 'replaced';
  if (hasCard(entrant) && now.some((card) => !old.some((was) => includesCard(was, card))))
    return old.length > 0 && !hasCard(earlier[0]) ? 'restored' : 'scored';
  if (earlier.length === 0) return 'added';
  if (earlier[0].name !== entrant.name) return 'renamed';
  return earlier[0].handicap?.strokes === entrant.handicap?.strokes ? null : 'handicap';
}

function newsIn(event: GolfEvent, before?: GolfEvent): News[] {
  const known = before ? entrantsOf(before) : [];
  return entrantsOf(event).flatMap((entrant): News[] => {
    const earlier = known.filter(({ id }) => entrant.entries.some((entry) => entry.id === id));
    const kind = kindOfNews(entrant, event, earlier);
    // The players of a new event are no news of their own.
    if (!kind || (!before && kind !== 'held')) return [];
    return [[kind, kind === 'joined' ? earlier.map(({ name }) => name).join(' = ') : entrant.name]];
  });
}

/** Sentences about the copy that came in, which they call "it". */
export function describeNews(before: EventOrTour, after: EventOrTour): string[] {
  const earlier = new Map(eventsIn(before).map((event) => [event.key, event]));
  const news = eventsIn(after).flatMap((event) => newsIn(event, earlier.get(event.key)));
  const newEvents = eventsIn(after).length - earlier.size;
  const renaming = before.kind === after.kind ? 'It changes the name to' : 'It moves the event into the tour';
  return [
    ...(before.name !== after.name || before.kind !== after.kind ? [`${renaming} “${after.name}”.`] : []),
    ...(newEvents > 0 ? [`It adds ${count(newEvents, 'event')}.`] : []),
    ...Object.entries(SENTENCES).flatMap(([kind, say]) => {
      const names = uniq(news.flatMap(([each, name]) => (each === kind ? name : [])));
      return names.length > 0 ? say(shortList(names)) : [];
    }),
  ];
}
