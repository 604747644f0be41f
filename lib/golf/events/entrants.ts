/** Changes to an event's list of players, and their groups. */
import { groupBy, updateAt } from '../../core/lists';
import { evenGroups, MOST_NAMES, nameApart, nameKey, tidyName } from '../../core/roster/names';
import type { Listed } from '../../core/roster/read';
import { type Entrant, type GolfEvent, hasBegun } from './event';

export const indexOfName = ({ entrants }: GolfEvent, name: string): number => {
  const key = nameKey(name);
  return entrants.findIndex((entrant) => nameKey(entrant.name) === key);
};

export const unusedName = (event: GolfEvent, wanted: string): string => {
  const taken = new Set(event.entrants.map(({ name }) => nameKey(name)));
  return nameApart(wanted, (key) => taken.has(key));
};

const blankFor = ({ holes }: GolfEvent, { name, group }: Pick<Entrant, 'name' | 'group'>): Entrant => ({
  name,
  ...(group && { group }),
  scores: holes.map(() => null),
});

/** Those who are on the list already keep their scores, and take their new group. */
export function withRoster(event: GolfEvent, roster: readonly Listed[]): GolfEvent {
  const entrants = new Map(event.entrants.map((entrant) => [nameKey(entrant.name), entrant]));
  for (const listed of roster) {
    const known = entrants.get(nameKey(listed.name));
    if (known || entrants.size < MOST_NAMES)
      entrants.set(
        nameKey(listed.name),
        known ? { ...known, ...(listed.group && { group: listed.group }) } : blankFor(event, listed),
      );
  }
  return { ...event, entrants: [...entrants.values()] };
}

export const changeEntrant = (event: GolfEvent, index: number, change: (entrant: Entrant) => Entrant): GolfEvent => ({
  ...event,
  entrants: updateAt(event.entrants, index, change),
});

export const withoutScores = (event: GolfEvent, index: number): GolfEvent =>
  changeEntrant(event, index, (entrant) => blankFor(event, entrant));

export const withoutEntrant = (event: GolfEvent, index: number): GolfEvent => ({
  ...event,
  entrants: event.entrants.toSpliced(index, 1),
});

/** Scores that take the name of someone who has none become theirs, which is how a nickname finds its place on the roster. */
export function renamed(event: GolfEvent, index: number, typed: string): GolfEvent {
  const name = tidyName(typed);
  const other = indexOfName(event, name);
  const own = event.entrants[index];
  if (!own || name === '' || name === own.name) return event;
  if (other < 0 || other === index) return changeEntrant(event, index, () => ({ ...own, name }));
  if (hasBegun(event.entrants[other]) || !hasBegun(own))
    return changeEntrant(event, index, () => ({ ...own, name: unusedName(withoutEntrant(event, index), name) }));
  return withoutEntrant(
    changeEntrant(event, other, (listed) => ({ ...listed, ...own, name: listed.name })),
    index,
  );
}

export interface Group {
  /** The roster's word for it, or else its number. */
  readonly name: string;
  readonly names: readonly string[];
}

export function groupsOf({ entrants, groupSize }: GolfEvent): Group[] {
  const given = groupBy(
    entrants.filter(({ isBot }) => !isBot),
    ({ group }) => group ?? '',
  );
  const own = [...given].filter(([name]) => name).sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }));
  const last = Math.max(0, ...own.map(([name]) => (/^\d{1,3}$/.test(name) ? Number(name) : 0)));
  const rest = evenGroups(given.get('') ?? [], groupSize).map(
    (members, index) => [String(last + index + 1), members] as const,
  );
  return [...own, ...rest].map(([name, members]) => ({ name, names: members.map((member) => member.name) }));
}
