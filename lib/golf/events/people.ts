/**
 * An event stores entries, and never makes one of two. Which entries are one player is worked out here each time.
 * So the order in which copies were merged cannot matter, and a wrong match loses nobody.
 */

import { partition, uniq } from 'es-toolkit';
import { cached } from '../../core/cache';
import { groupBy } from '../../core/lists';
import { onlyDefined } from '../../core/objects';
import { latestCards } from './cards';
import type { Card, Entry, GolfEvent, PlayedRound } from './event';
import { byPerson, latestName } from './identity';

/** A player, made up of one entry or of several. */
export interface Entrant extends Omit<Entry, 'sameAs'> {
  /** It is empty for someone who is about to be added. */
  readonly entries: readonly Entry[];
}

const groupIn = (entries: readonly Entry[]): Pick<Entry, 'group' | 'groupNumber'> => {
  const { group, groupNumber } = entries.find((each) => each.group ?? each.groupNumber) ?? {};
  return onlyDefined({ group, groupNumber });
};

/** Where it is not known which was given last, the larger handicap wins. */
function latestHandicap(entries: readonly Entry[]): Pick<Entry, 'handicap'> {
  const [handicap] = entries
    .flatMap((each) => each.handicap ?? [])
    .sort((a, b) => b.changes - a.changes || b.strokes - a.strokes);
  return onlyDefined({ handicap });
}

/** The first of the entries gives the id, and the first that has a group gives that. */
const together = (entries: readonly Entry[]): Entry => ({
  id: entries[0].id,
  ...latestName(entries),
  ...groupIn(entries),
  ...latestHandicap(entries),
  ...(entries.every(({ isBot }) => isBot) && { isBot: true }),
  ...(entries.every(({ isUnlisted }) => isUnlisted) && { isUnlisted: true }),
  cards: latestCards(entries.flatMap(({ cards }) => cards)),
});

/** Makes one entry for each id. Saying who someone is counts as renaming them, and answers that are equally late are all kept. */
export const mergeEntries = (entries: readonly Entry[]): Entry[] =>
  [...groupBy(entries, ({ id }) => id).values()].map((copies) => {
    if (copies.length === 1) return copies[0];
    const merged = together(copies);
    const sameAs = uniq(copies.flatMap((each) => (each.renames === merged.renames && each.sameAs) || [])).sort();
    return { ...merged, ...(sameAs.length > 0 && { sameAs }) };
  });

/** Tells whether the organizer has said whose entry this is, and no other copy says otherwise. */
const isJoined = ({ sameAs = [] }: Entry): boolean => sameAs.length === 1;

const isInDoubt = (entry: Entry): boolean => (entry.sameAs ? !isJoined(entry) : Boolean(entry.isUnlisted));

/** Returns the entries that speak for a player: those that were not joined to another, and of them the ones beyond doubt. */
function mainEntries(entries: readonly Entry[]): readonly Entry[] {
  const [doubtful, certain] = partition(
    entries.filter((entry) => !isJoined(entry)),
    isInDoubt,
  );
  return [certain, doubtful].find(({ length }) => length > 0) ?? entries;
}

const cardsOn = (entries: readonly Entry[]): readonly Card[] =>
  entries.length > 1 ? latestCards(entries.flatMap(({ cards }) => cards)) : entries[0].cards;

function entrantOf(entries: readonly Entry[]): Entrant {
  const main = mainEntries(entries);
  const { isUnlisted: _isUnlisted, ...own } = together(main.map((entry) => ({ ...entry, cards: [] })));
  return { ...own, ...(main.every(isInDoubt) && { isUnlisted: true }), cards: cardsOn(entries), entries };
}

/** A mark is long, and only one that is kept is not copied and hashed again each time that it is looked up. */
const markOf = cached(({ id, answers }: PlayedRound): string => `${id} ${answers}`);

/** Entries are one player if the organizer has joined them, or if they have the same name or the same round. */
function sortedIntoPeople(entries: readonly Entry[]): Entry[][] {
  // Two who hand in as Ann may be different people, until there is an Ann on the list.
  const names = new Set(entries.flatMap((entry) => (entry.sameAs || entry.isUnlisted ? [] : entry.name)));
  const named = byPerson(entries, (entry) => [
    entry.id,
    ...(isJoined(entry) ? (entry.sameAs ?? []) : []),
    ...(!entry.sameAs && names.has(entry.name) ? [`name ${entry.name}`] : []),
  ]);
  const roundsOn = (own: readonly Entry[]): string[] =>
    cardsOn(own).flatMap(({ round }) => (round ? markOf(round) : []));
  return byPerson(named, (own) => [own[0].id, ...roundsOn(own)]).map((parts) => parts.flat());
}

const entrantsAmong = cached((entries: readonly Entry[]) => sortedIntoPeople(entries).map(entrantOf));

export const entrantsOf = ({ entries }: GolfEvent): readonly Entrant[] => entrantsAmong(entries);

export const entrantWith = (event: GolfEvent, id: string): Entrant | undefined =>
  entrantsOf(event).find(({ entries }) => entries.some((entry) => entry.id === id));

/** Each card stays on its entry, and a new one goes on the player's own. */
function entriesOf({ entries, ...own }: Entrant): Entry[] {
  if (entries.length === 0) return [own];
  const main = mainEntries(entries);
  const added = own.cards.filter((card) => !entries.some(({ cards }) => cards.includes(card)));
  return entries.flatMap((entry) => {
    const cards = [...entry.cards.filter((card) => own.cards.includes(card)), ...(entry.id === own.id ? added : [])];
    if (main.includes(entry)) return { ...own, id: entry.id, cards: entries.length > 1 ? cards : own.cards };
    // An unlisted name stood only for its round. If that comes in again, it may be someone else's.
    return entry.isUnlisted && cards.length === 0 ? [] : { ...entry, cards };
  });
}

/** Returns the event with these players, who are its own as they were or changed, or new ones. */
export function withEntrants(event: GolfEvent, entrants: readonly Entrant[]): GolfEvent {
  const unchanged = new Set(entrantsOf(event));
  return { ...event, entries: entrants.flatMap((each) => (unchanged.has(each) ? each.entries : entriesOf(each))) };
}

/** It is the same event if the player is gone, or if nothing changes. */
export function changeEntrant(event: GolfEvent, id: string, change: (entrant: Entrant) => Entrant): GolfEvent {
  const entrant = entrantWith(event, id);
  const changed = entrant && change(entrant);
  if (!changed || changed === entrant) return event;
  return withEntrants(
    event,
    entrantsOf(event).map((each) => (each === entrant ? changed : each)),
  );
}

/** Makes one player of two, under the name and in the group of the second. */
export function joinedWith(event: GolfEvent, id: string, otherId: string): GolfEvent {
  const [own, other] = [entrantWith(event, id), entrantWith(event, otherId)];
  if (!own || !other || own === other) return event;
  const main = mainEntries(own.entries);
  const join = (entry: Entry): Entry => ({ ...entry, renames: entry.renames + 1, sameAs: [other.id] });
  return { ...event, entries: event.entries.map((entry) => (main.includes(entry) ? join(entry) : entry)) };
}
