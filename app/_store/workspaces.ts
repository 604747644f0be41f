/** The designs that are open in this tab. They stay open between screens, and so keep their undo history. */

import { accept, type Result, refuse } from '@/lib/core/file/problem';
import { type Design, parseDesign } from '@/lib/design/design';
import { Autosave } from './autosave';
import { isBundled, loadBundled } from './bundled';
import { newId } from './database';
import { loadRecord } from './library';
import { saveRescues } from './rescue';
import { Workspace } from './workspace';

const open = new Map<Workspace, Autosave>();
let rescued: Promise<void> | null = null;

/** Resolves once the store holds all the work there is, or has failed to. */
export async function settleLibrary(): Promise<void> {
  rescued ??= saveRescues().catch(() => undefined);
  await Promise.all([rescued, ...[...open.values()].map((autosave) => autosave.flush())]);
}

export const checkpoint = async (workspace: Workspace): Promise<void> => open.get(workspace)?.checkpoint();

const findWorkspace = (id: string): Workspace | undefined => [...open.keys()].find((workspace) => workspace.id === id);

function register(id: string, design: Design, revision: number | null): Workspace {
  const workspace = new Workspace(id, design, revision === null ? 'saving' : isBundled(id) ? 'bundled' : 'saved');
  open.set(workspace, new Autosave(workspace, revision === null ? null : design, revision ?? 0));
  return workspace;
}

/** Adds a design to the library. It can be worked on even if the store is blocked. */
export const addDesign = (design: Design): Workspace => register(newId(), design, null);

async function load(id: string): Promise<Result<{ design: Design; revision: number }>> {
  if (isBundled(id)) return accept({ design: await loadBundled(id), revision: 0 });
  await settleLibrary();
  const record = await loadRecord(id);
  if (!record)
    return refuse(
      'This browser has no such design. Designs stay in the browser that made them; use Share to send one.',
    );
  const read = parseDesign(record.text);
  return read.ok ? accept({ design: read.value, revision: record.revision }) : read;
}

export async function openWorkspace(id: string): Promise<Result<Workspace>> {
  const known = findWorkspace(id);
  if (known) return accept(known);
  const loaded = await load(id).catch(() =>
    refuse('The design could not be loaded. This browser may be blocking its storage.'),
  );
  return loaded.ok ? accept(findWorkspace(id) ?? register(id, loaded.value.design, loaded.value.revision)) : loaded;
}
