/** Who plays with whom. A player's group is stored, because its sheets may be printed already. */
import { groupBy } from '../../core/lists';
import { evenGroups } from '../../core/roster/names';
import type { GolfEvent } from './event';
import { type Entrant, entrantsOf, withEntrants } from './people';

export const MOST_IN_A_GROUP = 8;

export interface Group {
  /** The name is the roster's word for the group, or else its number. */
  readonly name: string;
  readonly entrants: readonly Entrant[];
}

type Grouped = Pick<Entrant, 'group' | 'groupNumber'>;

/** It is empty for a bot, and for whoever was on no list and only handed in a round. */
export const groupNameOf = ({ group, groupNumber }: Grouped): string => group ?? String(groupNumber ?? '');

export function groupsOf(event: GolfEvent): Group[] {
  const isFromRoster = ({ entrants: [first] }: Group): number => Number(first.group !== undefined);
  return [...groupBy(entrantsOf(event), groupNameOf)]
    .flatMap(([name, members]) => (name ? { name, entrants: members } : []))
    .sort((a, b) => isFromRoster(b) - isFromRoster(a) || a.name.localeCompare(b.name, 'en', { numeric: true }));
}

/** Gives the newcomers a number each, and moves nobody else. They fill the groups that have room, and then form new ones. */
export function withGroupNumbers<T extends Grouped>(
  players: readonly T[],
  groupSize: number,
  isNewcomer: (player: T) => boolean,
): T[] {
  const settled = players.filter((player) => !isNewcomer(player));
  const freePlaces = [...groupBy(settled, ({ groupNumber }) => groupNumber)]
    .flatMap(([number, { length }]) =>
      number === undefined
        ? []
        : Array.from({ length: groupSize - length }, (_, place) => ({ number, others: length + place })),
    )
    .sort((a, b) => a.others - b.others);
  const last = Math.max(0, ...settled.map(groupNameOf).map((name) => (/^\d{1,3}$/.test(name) ? Number(name) : 0)));
  const beyond = players.filter(isNewcomer).slice(freePlaces.length);
  const numbers = [
    ...freePlaces.map(({ number }) => number),
    ...evenGroups(beyond, groupSize).flatMap((members, index) => members.map(() => last + index + 1)),
  ];
  return players.map((player) => (isNewcomer(player) ? { ...player, groupNumber: numbers.shift() } : player));
}

/** Deals out everyone whom the roster gives no group afresh. It is the same event if nobody would move. */
export function regrouped(event: GolfEvent, groupSize = event.groupSize): GolfEvent {
  const entrants = withGroupNumbers(
    entrantsOf(event),
    groupSize,
    (each) => !each.group && !each.isBot && !each.isUnlisted,
  );
  const hasMoves = entrants.some(({ groupNumber }, index) => groupNumber !== entrantsOf(event)[index].groupNumber);
  return hasMoves || groupSize !== event.groupSize
    ? { ...withEntrants(event, entrants), groupSize, regroupings: event.regroupings + 1 }
    : event;
}
