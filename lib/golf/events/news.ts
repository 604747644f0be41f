/** What a merge has changed, so that no card is added or replaced without a word. */
import { isEqual, uniq } from 'es-toolkit';
import { count, shortList } from '../../core/words';
import { covers, isHeld } from './cards';
import type { Entrant, GolfEvent } from './event';
import { isSamePerson } from './identity';
import { eventsIn, type Fixture } from './tour';

const SENTENCES = {
  held: (names: string) => `You have to decide what counts for ${names}.`,
  replaced: (names: string) => `It has later corrections to the scores of ${names}.`,
  scored: (names: string) => `It adds scores for ${names}.`,
  renamed: (names: string) => `It gives the new name of ${names}.`,
  added: (names: string) => `It adds ${names} to the players.`,
};

function newsOf(entrant: Entrant, event: GolfEvent, before: readonly Entrant[]): keyof typeof SENTENCES | null {
  const records = before.filter((each) => isSamePerson(each, entrant));
  const cards = records.flatMap((each) => each.cards);
  if (isHeld(event, entrant) && !isEqual(cards, entrant.cards)) return 'held';
  if (cards.some((old) => !entrant.cards.some((card) => covers(card, old)))) return 'replaced';
  if (entrant.cards.some((card) => !cards.some((old) => covers(old, card)))) return 'scored';
  if (records.length === 0) return 'added';
  return records.every(({ name }) => name === entrant.name) ? null : 'renamed';
}

/** Sentences about the copy that came in, which they call "it". */
export function describeNews(before: Fixture, after: Fixture): string[] {
  const earlier = new Map(eventsIn(before).map(({ key, entrants }) => [key, entrants]));
  const news = eventsIn(after).flatMap((event) =>
    event.entrants.map((entrant) => ({ ...entrant, kind: newsOf(entrant, event, earlier.get(event.key) ?? []) })),
  );
  const newEvents = eventsIn(after).length - earlier.size;
  return [
    ...(newEvents > 0 ? [`It adds ${count(newEvents, 'event')}.`] : []),
    ...Object.entries(SENTENCES).flatMap(([kind, say]) => {
      const names = uniq(news.filter((each) => each.kind === kind).map(({ name }) => name));
      return names.length > 0 ? say(shortList(names)) : [];
    }),
  ];
}
