/** Opens, adds and copies work. */

import { titleOf } from '@/lib/core/file/about';
import { accept, type Result, refuse } from '@/lib/core/file/problem';
import { PACK_FORMAT } from '@/lib/work/pack';
import { DESIGN_KINDS, isTextOf, parseWork, type Work, type WorkWithFile, writeWork } from '@/lib/work/work';
import { saveAllWork } from './all-work';
import { copyAttachments, isTracing } from './attachments';
import { statusOf } from './autosave';
import { isBundled } from './bundled';
import { newId } from './ids';
import { listOutsideBin, loadRecord, saveRecord, unusedName } from './library';
import { loadBundled } from './load-bundled';
import { findWorkspace, openWorkspaces } from './open-work';
import { register } from './register';
import { noteSavedInFile } from './saved-in-file';
import { Workspace } from './workspace';

/** Runs a job that writes records directly. Open work takes the change as its own undo step, and not as another tab's. */
export async function asOwnStep<T>(label: string, job: () => Promise<T>): Promise<T> {
  await saveAllWork();
  for (const autosave of openWorkspaces.values()) autosave.ownStep = label;
  try {
    return await job();
  } finally {
    await saveAllWork();
    for (const autosave of openWorkspaces.values()) autosave.ownStep = null;
  }
}

export const checkpoint = async (workspace: Workspace<Work>): Promise<void> =>
  openWorkspaces.get(workspace)?.checkpoint();

export const revive = async (workspace: Workspace<Work>): Promise<void> => openWorkspaces.get(workspace)?.revive();

/** Adds work to the library. It can be edited even if the store is blocked. */
export const addWork = <T extends Work>(work: T): Workspace<T> => register(new Workspace(newId(), work, 'saving'), 0);

/** Adds a number to the name if other work has it already. */
export const addUnderOwnName = async <T extends Work>(work: T): Promise<Workspace<T>> =>
  addWork({ ...work, name: await unusedName(work.name) });

/** A file never replaces other work, but work that the library already has just like this is not added twice. */
export async function addFromFile(work: WorkWithFile): Promise<Workspace<Work>> {
  const text = writeWork(work);
  await saveAllWork();
  const namesakes = await listOutsideBin((record) => record.text.includes(JSON.stringify(work.name)));
  const twin = namesakes.find((record) => isTextOf(record.text, text));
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
  const packs = await listOutsideBin(({ text }) => text.includes(`"${PACK_FORMAT.id}"`) && text.includes(from));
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
