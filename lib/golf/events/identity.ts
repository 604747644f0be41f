/** How a player is recognized in another copy of an event, or in another event of a tour. */
import { hash } from '../../core/dice/random';
import { groupBy } from '../../core/lists';
import { nameKey } from '../../core/roster/names';
import type { Entrant, GolfEvent, Named, PlayedRound } from './event';

export const digestOf = (...values: readonly unknown[]): string => (hash(JSON.stringify(values)) >>> 0).toString(36);

/** It comes from the name, so two copies that each add Ann agree that she is one player. */
export const idOfName = (name: string): string => digestOf(nameKey(name));

/** Whoever has the same round in another copy is the same player, under whatever name. */
export const idOfRound = (key: string, { id, answers }: PlayedRound): string => digestOf(key, id, answers);

export const idsIn = (entrants: readonly Entrant[]): Set<string> => new Set(entrants.flatMap(({ ids }) => ids));

/** The id of the name, unless a namesake or a renamed player has that one. */
export function unusedId(taken: ReadonlySet<string>, name: string): string {
  let id = idOfName(name);
  while (taken.has(id)) id = digestOf(id);
  return id;
}

export const entrantWith = ({ entrants }: GolfEvent, id: string): Entrant | undefined =>
  entrants.find(({ ids }) => ids.includes(id));

export const isSamePerson = (a: Entrant, b: Entrant): boolean => a.ids.some((id) => b.ids.includes(id));

/** Sorts entrants into people, in the order of their first appearance. Those who share an id are one person. */
export function byPerson(entrants: readonly Entrant[]): Entrant[][] {
  const leadsTo = new Map<string, string>();
  const personOf = (id: string): string => (leadsTo.has(id) ? personOf(leadsTo.get(id) as string) : id);
  for (const { ids } of entrants) {
    const first = personOf(ids[0]);
    for (const other of ids.map(personOf)) if (other !== first) leadsTo.set(other, first);
  }
  return [...groupBy(entrants, ({ ids }) => personOf(ids[0])).values()];
}

export const renamedTo = <T extends Named>(item: T, name: string): T => ({ ...item, name, renames: item.renames + 1 });

/** The name that was given last. Where that is not known, the fuller name wins, as "Zoë Roy" does over "zoe". */
export function latestName(copies: readonly Named[]): Named {
  const [{ name, renames }] = copies.toSorted(
    (a, b) => b.renames - a.renames || b.name.length - a.name.length || (a.name < b.name ? -1 : 1),
  );
  return { name, renames };
}
