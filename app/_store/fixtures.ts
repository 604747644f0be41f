/** The events and tours that this browser keeps. */
import { FIXTURE_FORMATS, isFixture, parseWork, writeWork } from '@/lib/design/work';
import type { GolfEvent } from '@/lib/golf/events/event';
import { eventsIn, type Fixture, withEvent } from '@/lib/golf/events/tour';
import { changeRecord } from './library';
import { listAllWork } from './workspaces';

export interface KeptEvent {
  /** That of the event, or of the tour that it belongs to. */
  readonly id: string;
  readonly fixture: Fixture;
  readonly event: GolfEvent;
  readonly isDeleted: boolean;
}

/** Spares reading every design. */
const mayBeFixture = (text: string): boolean => FIXTURE_FORMATS.some(({ id }) => text.includes(`"${id}"`));

function fixtureIn(text: string): Fixture | null {
  const read = mayBeFixture(text) ? parseWork(text) : null;
  return read?.ok && isFixture(read.value) ? read.value : null;
}

/** Newest first, the deleted ones included. */
export async function listEvents(): Promise<KeptEvent[]> {
  const { records } = await listAllWork();
  return records.flatMap(({ id, text, deletedAt }) => {
    const fixture = fixtureIn(text);
    return fixture ? eventsIn(fixture).map((event) => ({ id, fixture, event, isDeleted: Boolean(deletedAt) })) : [];
  });
}

/** Of several copies, one in a tour comes first, then the organizer's own, a guest's, and a deleted one. */
export async function findEvent(key: string): Promise<KeptEvent | null> {
  const cost = ({ isDeleted, event, fixture }: KeptEvent): number =>
    4 * Number(isDeleted) + 2 * Number(event.isGuest) + Number(fixture === event);
  return (await listEvents()).filter(({ event }) => event.key === key).sort((a, b) => cost(a) - cost(b))[0] ?? null;
}

/** What this browser has of a file's event or tour already, and can take its results. A tour does not go into an event. */
export async function findTwin(fixture: Fixture): Promise<KeptEvent | undefined> {
  const keys = eventsIn(fixture).map(({ key }) => key);
  return (await listEvents()).find(
    (kept) =>
      !kept.isDeleted && keys.includes(kept.event.key) && (fixture.kind === 'event' || kept.fixture.kind === 'tour'),
  );
}

/** Safe while other tabs do the same, as when an organizer opens many results at once. */
export const changeEvent = ({ id, event }: KeptEvent, change: (event: GolfEvent) => GolfEvent): Promise<void> =>
  changeRecord(id, (text) => {
    const fixture = fixtureIn(text);
    const changed = fixture && withEvent(fixture, event.key, change);
    return changed && changed !== fixture ? writeWork(changed) : null;
  });
