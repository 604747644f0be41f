/** A browser keeps one copy of each event, as a second would split its results. Any other copy is merged into it. */
import { accept, type Result } from '@/lib/core/file/problem';
import { FIXTURE_FORMATS, isFixture, parseWork, writeWork } from '@/lib/design/work';
import { mergeFixtures } from '@/lib/golf/events/merge';
import { eventsIn, type Fixture } from '@/lib/golf/events/tour';
import { addBelongings, belongingsIn } from './belongings';
import type { DesignRecord, Stores } from './database';
import { recordsIn, writeRecord } from './library';

/** Spares reading every design. */
const mayBeFixture = (text: string): boolean => FIXTURE_FORMATS.some(({ id }) => text.includes(`"${id}"`));

export function fixtureIn(text: string): Fixture | null {
  const read = mayBeFixture(text) ? parseWork(text) : null;
  return read?.ok && isFixture(read.value) ? read.value : null;
}

/** Spares reading every event. */
export const mayHold = (text: string, key: string): boolean => text.includes(JSON.stringify(key));

/** The copy with the lowest is the one that results go to: one in a tour, then the organizer's own, then a guest's. */
export const rankOf = (fixture: Fixture): number => (fixture.kind === 'tour' ? 0 : fixture.isGuest ? 2 : 1);

interface Copy extends DesignRecord {
  readonly fixture: Fixture;
}

/** Where a copy comes from: the record that it has, had or is to have, and whether that was deleted. */
export type Source = Pick<DesignRecord, 'id' | 'deletedAt'>;

/** The record that takes in a copy, and the others that have a part of it. */
async function copiesOf(stores: Stores, incoming: Fixture, source: Source): Promise<[Copy | undefined, Copy[]]> {
  const keys = source.deletedAt ? [] : eventsIn(incoming).map(({ key }) => key);
  const records = await recordsIn(stores, ({ id, text }) => id === source.id || keys.some((key) => mayHold(text, key)));
  const copies = records.flatMap((record) => {
    const fixture = fixtureIn(record.text);
    return fixture ? { ...record, fixture } : [];
  });
  const living = copies
    .filter(({ deletedAt, fixture }) => !deletedAt && eventsIn(fixture).some(({ key }) => keys.includes(key)))
    .sort((a, b) => rankOf(a.fixture) - rankOf(b.fixture));
  const holds = (whole: Fixture, part: Fixture): boolean => whole.kind === 'tour' || part.kind === 'event';
  const target = living.find(({ fixture }) => holds(fixture, incoming)) ?? copies.find(({ id }) => id === source.id);
  return [target, living.filter((copy) => copy !== target && holds(incoming, copy.fixture))];
}

export interface Merge {
  /** The record that has it all now or, if the merge is refused, would have had. */
  readonly id: string;
  /** What this browser had of it. */
  readonly before: Fixture;
  readonly after: Result<Fixture>;
  readonly isDeleted: boolean;
  /** The records that were written. */
  readonly changed: readonly string[];
}

/** Null if this browser has no other copy. A merge that is refused changes nothing. */
export async function mergeStored(stores: Stores, incoming: Fixture, source: Source): Promise<Merge | null> {
  const [target, others] = await copiesOf(stores, incoming, source);
  const here = target ?? others[0];
  if (!here) return null;
  const id = target?.id ?? source.id;
  const copies = target ? [incoming, ...others.map(({ fixture }) => fixture)] : others.map(({ fixture }) => fixture);
  const after = copies.reduce<Result<Fixture>>(
    (merged, copy) => (merged.ok ? mergeFixtures(merged.value, copy) : merged),
    accept(target?.fixture ?? incoming),
  );
  const merge = { id, before: here.fixture, after, isDeleted: Boolean(here.deletedAt), changed: [] };
  if (!after.ok) return merge;
  const isChanged = after.value !== target?.fixture;
  // As after any edit, a deleted one comes back when it gains something, unless that was deleted too.
  const deletedAt = isChanged && !source.deletedAt ? undefined : here.deletedAt;
  if (isChanged) {
    const record = { id, text: writeWork(after.value), savedAt: Date.now(), deletedAt };
    await writeRecord(stores, record, await stores.designs.get(id), { keepVersion: true });
  }
  for (const other of others) {
    await addBelongings(stores, id, await belongingsIn(stores, other.id));
    const stored = (await stores.designs.get(other.id)) as DesignRecord;
    await stores.designs.put({ ...stored, deletedAt: Date.now() });
  }
  return { ...merge, isDeleted: Boolean(deletedAt), changed: [id, ...others.map((other) => other.id)] };
}
