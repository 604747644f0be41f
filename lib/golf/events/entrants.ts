/** Changes to an event's list of players, and to their cards. */
import { isEqual } from 'es-toolkit';
import { onlyDefined } from '../../core/objects';
import { MOST_NAMES, nameApart, nameKey, tidyName } from '../../core/roster/names';
import type { Listed } from '../../core/roster/read';
import { blankCard, distinctCards, hasCard, includesCard, replacing } from './cards';
import type { NamedCard } from './counted';
import type { Card, GolfEvent } from './event';
import { groupNameOf, withGroupNumbers } from './groups';
import { renamedTo, unusedId } from './identity';
import { changeEntrant, type Entrant, entrantsOf, entrantWith, joinedWith, withEntrants } from './people';

export function entrantNamed(entrants: readonly Entrant[], name: string): Entrant | undefined {
  const key = nameKey(name);
  return entrants.find((each) => each.name === name) ?? entrants.find((each) => nameKey(each.name) === key);
}

function unusedName(event: GolfEvent, wanted: string): string {
  const taken = new Set(entrantsOf(event).map(({ name }) => nameKey(name)));
  return nameApart(wanted, (key) => taken.has(key));
}

const idsIn = ({ entries }: GolfEvent): Set<string> => new Set(entries.map(({ id }) => id));

/** Makes someone other than all of the event's players. */
export function newEntrant(event: GolfEvent, wanted: string, cards: readonly Card[] = []): Entrant {
  const name = unusedName(event, wanted);
  return { id: unusedId(idsIn(event), name), name, renames: 0, cards, entries: [] };
}

export function withoutEntrant(event: GolfEvent, id: string): GolfEvent {
  const own = entrantWith(event, id);
  const others = entrantsOf(event).filter((each) => each !== own);
  return withEntrants(event, others);
}

/** Those who are on the list already keep their scores, and take their new group. */
export function withRoster(event: GolfEvent, roster: readonly Listed[]): GolfEvent {
  const before = entrantsOf(event);
  const entrants = [...before];
  const places = new Map(entrants.map(({ name }, place) => [nameKey(name), place]));
  const [taken, listed] = [idsIn(event), new Set<Entrant>()];
  let hasMoves = false;
  for (const { name, group } of roster) {
    const place = places.get(nameKey(name)) ?? entrants.length;
    if (place === entrants.length && place >= MOST_NAMES) continue;
    const known: Entrant = entrants[place] ?? { id: unusedId(taken, name), name, renames: 0, cards: [], entries: [] };
    const { isUnlisted: _isUnlisted, groupNumber, ...own } = known;
    hasMoves ||= place < before.length && group !== '' && group !== known.group;
    entrants[place] = { ...own, ...(group ? { group } : onlyDefined({ groupNumber })) };
    places.set(nameKey(name), place);
    taken.add(known.id);
    listed.add(entrants[place]);
  }
  const grouped = withGroupNumbers(entrants, event.groupSize, (each) => listed.has(each) && !groupNameOf(each));
  return { ...withEntrants(event, grouped), regroupings: event.regroupings + Number(hasMoves) };
}

/** Scores that take the name of someone who has none become theirs, which is how a nickname finds its place on the roster. */
export function renamed(event: GolfEvent, id: string, typed: string): GolfEvent {
  const [own, wanted, others] = [entrantWith(event, id), tidyName(typed), withoutEntrant(event, id)];
  if (!own || wanted === '' || wanted === own.name) return event;
  const namesake = entrantNamed(entrantsOf(others), wanted);
  if (namesake && !hasCard(namesake) && hasCard(own)) return joinedWith(event, id, namesake.id);
  return changeEntrant(event, id, () => renamedTo(own, unusedName(others, wanted)));
}

export const withHandicap = (event: GolfEvent, id: string, strokes: number): GolfEvent =>
  changeEntrant(event, id, (entrant) => {
    const { strokes: before = 0, changes = 0 } = entrant.handicap ?? {};
    return strokes === before ? entrant : { ...entrant, handicap: { strokes, changes: changes + 1 } };
  });

/** Puts another card in the place of one that counts. A blank one clears it. */
export const changeCard = (
  event: GolfEvent,
  { id, index }: Pick<NamedCard, 'id' | 'index'>,
  change: (card: Card) => Card,
): GolfEvent =>
  changeEntrant(event, id, (entrant) => {
    const old = distinctCards(entrant)[index] ?? blankCard(event);
    const card = onlyDefined(change(old)) as Card;
    if (isEqual(card, old)) return entrant;
    const earlier = entrant.cards.filter((each) => includesCard(old, each));
    const others = entrant.cards.filter((each) => !earlier.includes(each));
    return { ...entrant, cards: others.toSpliced(index, 0, replacing(card, earlier)) };
  });
