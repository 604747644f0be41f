/** Makes two copies of an event, or of a tour, one again, so that results never end up in different places. */
import { nameKey } from '../../core/roster/names';
import { type Entrant, type GolfEvent, hasBegun } from './event';
import { eventsIn, type Fixture } from './tour';

const isSame = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/** Ours, unless only theirs has changed. */
const changed = <T>(base: T | undefined, ours: T, theirs: T): T => (isSame(base, ours) ? theirs : ours);

/** What only one side has was added there, unless the base has it too: then the other side removed it. */
function mergeLists<T>(
  [base, ours, theirs]: readonly (readonly T[])[],
  keyOf: (item: T) => string,
  merge: (base: T | undefined, ours: T, theirs: T) => T,
): T[] {
  const [was, own, other] = [base, ours, theirs].map((items) => new Map(items.map((item) => [keyOf(item), item])));
  return [...new Set([...own.keys(), ...other.keys()])].flatMap((key) => {
    const [before, mine, yours] = [was.get(key), own.get(key), other.get(key)];
    if (mine && yours) return [merge(before, mine, yours)];
    return isSame(before, mine ?? yours) ? [] : [(mine ?? yours) as T];
  });
}

const cardOf = ({ scores, timeMs, round }: Entrant): unknown => [scores, timeMs, round];

/** Where both have changed, a round that was handed in goes before typed scores, and those before an empty card. */
function mergeEntrant(base: Entrant | undefined, ours: Entrant, theirs: Entrant): Entrant {
  const worth = (entrant: Entrant): number => Number(hasBegun(entrant)) + Number(entrant.round !== undefined);
  const areBothNew = !isSame(base, ours) && !isSame(base, theirs);
  return areBothNew && worth(theirs) > worth(ours) ? { ...ours, ...theirs } : changed(base, ours, theirs);
}

function mergeEvent(base: GolfEvent | undefined, ours: GolfEvent, theirs: GolfEvent): GolfEvent {
  const entrants = mergeLists(
    [base?.entrants ?? [], ours.entrants, theirs.entrants],
    ({ name }) => nameKey(name),
    mergeEntrant,
  );
  // One side may know a round under another name.
  const firstWith = (id: string): Entrant | undefined => entrants.find(({ round }) => round?.id === id);
  return {
    ...ours,
    name: changed(base?.name, ours.name, theirs.name),
    groupSize: changed(base?.groupSize, ours.groupSize, theirs.groupSize),
    isGuest: ours.isGuest && theirs.isGuest,
    entrants: entrants.filter((entrant) => !entrant.round || firstWith(entrant.round.id) === entrant),
  };
}

/** `base` is what both were made from, if that is known. An event takes from a tour just its own results. */
export function mergeFixtures(base: Fixture | null, ours: Fixture, theirs: Fixture): Fixture {
  const lists = [base ? eventsIn(base) : [], eventsIn(ours), eventsIn(theirs)];
  const events = mergeLists(lists, ({ key }) => key, mergeEvent);
  return ours.kind === 'tour'
    ? { ...ours, name: changed(base?.name, ours.name, theirs.kind === 'tour' ? theirs.name : ours.name), events }
    : (events.find(({ key }) => key === ours.key) ?? ours);
}

/** The names on the cards of one copy that the other has with other scores. */
export function differingCards(ours: Fixture, theirs: Fixture): string[] {
  return eventsIn(theirs).flatMap(({ key, entrants }) => {
    const own = eventsIn(ours).find((event) => event.key === key)?.entrants ?? [];
    const cards = new Map(own.map((entrant) => [nameKey(entrant.name), cardOf(entrant)]));
    return entrants
      .filter(
        (each) =>
          hasBegun(each) && cards.has(nameKey(each.name)) && !isSame(cards.get(nameKey(each.name)), cardOf(each)),
      )
      .map(({ name }) => name);
  });
}
