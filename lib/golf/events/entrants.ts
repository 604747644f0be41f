/** Changes to an event's list of players, and to their cards. */
import { isEqual, uniq } from 'es-toolkit';
import { given } from '../../core/file/trimmings';
import { MOST_NAMES, nameApart, nameKey, tidyName } from '../../core/roster/names';
import type { Listed } from '../../core/roster/read';
import { blankCard, covers, distinctCards, isBlank, latestCards, type NamedCard, replacing } from './cards';
import type { Card, Entrant, GolfEvent } from './event';
import { groupNameOf, withGroupNumbers } from './groups';
import { entrantWith, idOfName, idOfRound, idsIn, latestName, renamedTo, unusedId } from './identity';

export function entrantNamed({ entrants }: GolfEvent, name: string): Entrant | undefined {
  const key = nameKey(name);
  return entrants.find((each) => each.name === name) ?? entrants.find((each) => nameKey(each.name) === key);
}

export const unusedName = (event: GolfEvent, wanted: string): string => {
  const taken = new Set(event.entrants.map(({ name }) => nameKey(name)));
  return nameApart(wanted, (key) => taken.has(key));
};

/** Someone other than all of the event's players. */
export function newEntrant(event: GolfEvent, wanted: string, cards: readonly Card[] = []): Entrant {
  const name = unusedName(event, wanted);
  return { ids: [unusedId(idsIn(event.entrants), name)], name, renames: 0, cards };
}

/** One player from several records of them. The first that has a group gives it. */
export function joinedEntrant(records: readonly Entrant[]): Entrant {
  if (records.length === 1) return records[0];
  const { group, groupNumber } = records.find(groupNameOf) ?? {};
  return {
    ids: uniq(records.flatMap(({ ids }) => ids)),
    ...latestName(records),
    ...given({ group, groupNumber }),
    ...(records.every(({ isBot }) => isBot) && { isBot: true }),
    ...(records.every(({ isUnlisted }) => isUnlisted) && { isUnlisted: true }),
    cards: latestCards(records.flatMap(({ cards }) => cards)),
  };
}

/** It is the same event if the player is gone, or if nothing changes. */
export function changeEntrant(event: GolfEvent, id: string, change: (entrant: Entrant) => Entrant): GolfEvent {
  const entrant = entrantWith(event, id);
  const changed = entrant && change(entrant);
  if (!changed || changed === entrant) return event;
  return { ...event, entrants: event.entrants.map((each) => (each === entrant ? changed : each)) };
}

export const withoutEntrant = (event: GolfEvent, id: string): GolfEvent => ({
  ...event,
  entrants: event.entrants.filter(({ ids }) => !ids.includes(id)),
});

/** Those who are on the list already keep their scores, and take their new group. */
export function withRoster(event: GolfEvent, roster: readonly Listed[]): GolfEvent {
  const entrants = [...event.entrants];
  const places = new Map(entrants.map(({ name }, place) => [nameKey(name), place]));
  const [taken, listed] = [idsIn(entrants), new Set<Entrant>()];
  let hasMoves = false;
  for (const { name, group } of roster) {
    const place = places.get(nameKey(name)) ?? entrants.length;
    if (place === entrants.length && place >= MOST_NAMES) continue;
    const known: Entrant = entrants[place] ?? { ids: [unusedId(taken, name)], name, renames: 0, cards: [] };
    const { isUnlisted: _isUnlisted, groupNumber, ...own } = known;
    hasMoves ||= place < event.entrants.length && group !== '' && group !== known.group;
    entrants[place] = { ...own, ...(group ? { group } : given({ groupNumber })) };
    places.set(nameKey(name), place);
    taken.add(known.ids[0]);
    listed.add(entrants[place]);
  }
  return {
    ...event,
    entrants: withGroupNumbers(entrants, event.groupSize, (each) => listed.has(each) && !groupNameOf(each)),
    regroupings: event.regroupings + Number(hasMoves),
  };
}

/** Makes one player of two, under the name and in the group of the second. */
export function joinedWith(event: GolfEvent, id: string, otherId: string): GolfEvent {
  const own = entrantWith(event, id);
  if (!own || own.ids.includes(otherId) || !entrantWith(event, otherId)) return event;
  return changeEntrant(withoutEntrant(event, id), otherId, (other) =>
    renamedTo(joinedEntrant([other, own]), other.name),
  );
}

/** Scores that take the name of someone who has none become theirs, which is how a nickname finds its place on the roster. */
export function renamed(event: GolfEvent, id: string, typed: string): GolfEvent {
  const [own, wanted, others] = [entrantWith(event, id), tidyName(typed), withoutEntrant(event, id)];
  if (!own || wanted === '' || wanted === own.name) return event;
  const namesake = entrantNamed(others, wanted);
  if (namesake?.cards.length === 0 && own.cards.length > 0) return joinedWith(event, id, namesake.ids[0]);
  const name = unusedName(others, wanted);
  const ids = entrantWith(event, idOfName(name)) ? own.ids : [...own.ids, idOfName(name)];
  return changeEntrant(event, id, () => ({ ...renamedTo(own, name), ids }));
}

/** Puts another card in the place of one that counts. A blank one clears it. */
export const changeCard = (
  event: GolfEvent,
  { id, index }: Pick<NamedCard, 'id' | 'index'>,
  change: (card: Card) => Card,
): GolfEvent =>
  changeEntrant(event, id, (entrant) => {
    const old = distinctCards(entrant)[index] ?? blankCard(event);
    const card = given(change(old)) as Card;
    if (isEqual(card, old)) return entrant;
    const earlier = entrant.cards.filter((each) => covers(old, each));
    const others = entrant.cards.filter((each) => !earlier.includes(each));
    const cleared = old.round && idOfRound(event.key, old.round);
    return {
      ...entrant,
      // The round may turn out to be someone else's.
      ids: entrant.ids.filter((each, at) => at === 0 || each !== cleared),
      cards: isBlank(card) ? others : others.toSpliced(index, 0, replacing(card, earlier)),
    };
  });
