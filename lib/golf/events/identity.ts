/** How a player is recognized in another copy of an event, or in another event of a tour. */
import { shortHash } from '../../core/dice/random';
import { groupBy } from '../../core/lists';
import { nameKey } from '../../core/roster/names';
import type { Named } from './event';

export const digestOf = (...values: readonly unknown[]): string => shortHash(JSON.stringify(values));

/** It comes from the name, so two copies that each add Ann agree that she is one player. */
export const idOfName = (name: string): string => digestOf(nameKey(name));

/** Returns the id of the name, unless a namesake or a renamed player has that one. */
export function unusedId(taken: ReadonlySet<string>, name: string): string {
  let id = idOfName(name);
  while (taken.has(id)) id = digestOf(id);
  return id;
}

/** Sorts items into people, in the order of their first appearance. Items that share a mark are one person. */
export function byPerson<T>(items: readonly T[], marksOf: (item: T) => readonly string[]): T[][] {
  const leadsTo = new Map<string, string>();
  const personOf = (mark: string): string => (leadsTo.has(mark) ? personOf(leadsTo.get(mark) as string) : mark);
  const marks = new Map(items.map((item) => [item, marksOf(item)]));
  for (const own of marks.values()) {
    const [first, ...others] = own.map(personOf);
    for (const other of others) if (other !== first) leadsTo.set(other, first);
  }
  return [...groupBy(items, (item) => personOf(marks.get(item)?.[0] ?? '')).values()];
}

export const renamedTo = <T extends Named>(item: T, name: string): T => ({ ...item, name, renames: item.renames + 1 });

/** Returns the name that was given last. Where that is not known, the fuller name wins, as "Zoë Roy" does over "zoe". */
export function latestName(copies: readonly Named[]): Named {
  const [{ name, renames }] = copies.toSorted(
    (a, b) => b.renames - a.renames || b.name.length - a.name.length || (a.name < b.name ? -1 : 1),
  );
  return { name, renames };
}
