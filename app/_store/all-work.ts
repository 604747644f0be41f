/** Saves and lists all work, stored or open. The home screen does both, so nothing here may load the readers of files. */
import type { RecordHead, StoreFailure, WorkRecord } from './database';
import { type IsWanted, listHeads, listRecords } from './library';
import { migrateStore } from './migrations';
import { openWorkspaces } from './open-work';
import { type Rescue, saveRescues } from './rescue-copies';

async function recover(failed: readonly Rescue[]): Promise<void> {
  if (failed.length > 0) failed.forEach((await import('./register')).reopen);
  await migrateStore();
}

let rescued: Promise<void> | null = null;

/** Resolves once the store holds all the work there is, or has failed to. */
export async function saveAllWork(): Promise<void> {
  rescued ??= saveRescues().then(recover, () => undefined);
  await rescued;
  await Promise.all([...openWorkspaces.values()].map((autosave) => autosave.flush()));
}

/** This work is as this tab has it, because the store would not take it. */
export interface UnsavedRecord extends WorkRecord {
  readonly isUnsaved: true;
}

export interface AllWork<Stored = WorkRecord> {
  /** The newest comes first. */
  readonly records: readonly (Stored | UnsavedRecord)[];
  readonly failure: StoreFailure | null;
}

async function withUnsaved<Stored extends RecordHead>(
  list: () => Promise<Stored[]>,
  isWanted: IsWanted = () => true,
): Promise<AllWork<Stored>> {
  await saveAllWork();
  const stored = await list().catch(() => null);
  const failed = [...openWorkspaces].filter(([workspace]) => workspace.failure);
  const unsaved = failed.map(
    ([{ id }, { text }]): UnsavedRecord => ({ id, text, revision: 0, savedAt: Date.now(), isUnsaved: true }),
  );
  return {
    records: [
      ...unsaved.filter(isWanted),
      ...(stored ?? []).filter((record) => !unsaved.some(({ id }) => id === record.id)),
    ],
    failure: stored ? (failed[0]?.[0].failure ?? null) : 'blocked',
  };
}

export const listAllWork = (isWanted?: IsWanted): Promise<AllWork> =>
  withUnsaved(() => listRecords(isWanted), isWanted);

/** Works like `listAllWork`, but leaves the texts in the store. */
export const listAllHeads = (): Promise<AllWork<RecordHead>> => withUnsaved(listHeads);
