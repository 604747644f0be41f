/** Holds the work that is open in this tab. It stays open between screens, and so keeps its undo history. */

import { titleOf } from '@/lib/core/file/about';
import { accept, type Result, refuse } from '@/lib/core/file/problem';
import { PACK_FORMAT } from '@/lib/work/pack';
import { DESIGN_KINDS, isTextOf, parseWork, type Work, type WorkWithFile, writeWork } from '@/lib/work/work';
import { copyAttachments, isTracing } from './attachments';
import { Autosave, statusOf } from './autosave';
import { isBundled, loadBundled } from './bundled';
import type { StoreFailure, WorkRecord } from './database';
import { newId } from './ids';
import { listOutsideBin, listRecords, loadRecord, saveRecord, unusedName } from './library';
import { migrateStore } from './migrations';
import { type Rescue, saveRescues } from './rescue-copies';
import { noteSavedInFile } from './saved-in-file';
import { Workspace } from './workspace';

const open = new Map<Workspace<Work>, Autosave>();
let rescued: Promise<void> | null = null;

const findWorkspace = (id: string): Workspace<Work> | undefined =>
  [...open.keys()].find((workspace) => workspace.id === id);

function register<T extends Work>(workspace: Workspace<T>, revision: number, rescueKey?: string): Workspace<T> {
  const isStored = workspace.store.getState().status !== 'saving';
  open.set(workspace, new Autosave(workspace, isStored ? workspace.work : null, revision, rescueKey));
  return workspace;
}

/** Work that the store has no room for opens as it was left, and goes on trying to be saved. */
function reopen({ key, save }: Rescue): void {
  const read = parseWork(save.text);
  if (read.ok && !findWorkspace(save.id)) register(new Workspace(save.id, read.value, 'saving'), save.basedOn, key);
}

/** Resolves once the store holds all the work there is, or has failed to. */
export async function saveAllWork(): Promise<void> {
  rescued ??= saveRescues().then(
    (failed) => {
      failed.forEach(reopen);
      return migrateStore();
    },
    () => undefined,
  );
  await rescued;
  await Promise.all([...open.values()].map((autosave) => autosave.flush()));
}

/** Runs a job that writes records directly. Open work takes the change as its own undo step, and not as another tab's. */
export async function asOwnStep<T>(label: string, job: () => Promise<T>): Promise<T> {
  await saveAllWork();
  for (const autosave of open.values()) autosave.ownStep = label;
  try {
    return await job();
  } finally {
    await saveAllWork();
    for (const autosave of open.values()) autosave.ownStep = null;
  }
}

export const checkpoint = async (workspace: Workspace<Work>): Promise<void> => open.get(workspace)?.checkpoint();

export const revive = async (workspace: Workspace<Work>): Promise<void> => open.get(workspace)?.revive();

export interface AllWork {
  /** The newest comes first. One that `isUnsaved` is as this tab has it, because the store would not take it. */
  readonly records: readonly (WorkRecord & { readonly isUnsaved?: boolean })[];
  readonly failure: StoreFailure | null;
}

export async function listAllWork(): Promise<AllWork> {
  await saveAllWork();
  const stored = await listRecords().catch(() => null);
  const failed = [...open.keys()].filter((workspace) => workspace.failure);
  return {
    records: [
      ...failed.map(({ id, work }) => ({
        id,
        text: writeWork(work),
        revision: 0,
        savedAt: Date.now(),
        isUnsaved: true,
      })),
      ...(stored ?? []).filter((record) => !failed.some(({ id }) => id === record.id)),
    ],
    failure: stored ? (failed[0]?.failure ?? null) : 'blocked',
  };
}

/** Adds work to the library. It can be edited even if the store is blocked. */
export const addWork = <T extends Work>(work: T): Workspace<T> => register(new Workspace(newId(), work, 'saving'), 0);

/** Adds a number to the name if other work has it already. */
export const addUnderOwnName = async <T extends Work>(work: T): Promise<Workspace<T>> =>
  addWork({ ...work, name: await unusedName(work.name) });

/** A file never replaces other work, but work that the library already has just like this is not added twice. */
export async function addFromFile(work: WorkWithFile): Promise<Workspace<Work>> {
  const text = writeWork(work);
  await saveAllWork();
  const twin = (await listOutsideBin()).find((record) => isTextOf(record.text, work, text));
  const found = twin && (await openWork(twin.id));
  const workspace = found?.ok && !found.value.failure ? found.value : addWork(work);
  noteSavedInFile({ id: workspace.id, text });
  return workspace;
}

/** The copy gets the tracing pictures, but no games. */
export async function duplicateWork(from: string, work: Work): Promise<void> {
  const [id, name] = [newId(), await unusedName(`${titleOf(work)} (copy)`)];
  await copyAttachments(from, id, isTracing);
  await saveRecord({ id, text: writeWork({ ...work, name }), basedOn: 0 });
}

async function replaceInPacks(from: string, to: string): Promise<void> {
  const packs = (await listOutsideBin()).filter(
    ({ text }) => text.includes(`"${PACK_FORMAT.id}"`) && text.includes(from),
  );
  for (const { id } of packs) {
    const opened = await openWork(id);
    if (opened.ok && opened.value.holds('pack'))
      opened.value.rewrite((pack) => ({ ...pack, members: pack.members.map((each) => (each === from ? to : each)) }));
  }
}

/** The first edit makes a bundled design a copy. A pack follows the edits of its designs, and so takes the copy. */
function followedByPacks(workspace: Workspace<Work>): Workspace<Work> {
  const stop = workspace.store.subscribe(({ id }, before) => {
    if (id === before.id) return;
    stop();
    void replaceInPacks(before.id, id);
  });
  return workspace;
}

async function load(id: string): Promise<Result<Workspace<Work>>> {
  await saveAllWork();
  const [bundled, record] = isBundled(id) ? [await loadBundled(id)] : [undefined, await loadRecord(id)];
  const known = findWorkspace(id);
  if (known) return accept(known);
  if (bundled) return accept(register(followedByPacks(new Workspace(id, bundled, 'bundled')), 0));
  if (!record)
    return refuse(
      'This browser has no such design. It was deleted, or made in another browser: use Share to send one.',
    );
  const read = parseWork(record.text);
  return read.ok ? accept(register(new Workspace(id, read.value, statusOf(record)), record.revision)) : read;
}

export async function openWork(id: string): Promise<Result<Workspace<Work>>> {
  const known = findWorkspace(id);
  if (known) return accept(known);
  return load(id).catch(() => refuse('The design could not be loaded. This browser may be blocking its storage.'));
}

export async function openDesign(id: string): Promise<Result<Workspace>> {
  const opened = await openWork(id);
  if (!opened.ok) return opened;
  return opened.value.holds(...DESIGN_KINDS)
    ? accept(opened.value)
    : refuse('This is no course and no board. Open it from your designs.');
}
