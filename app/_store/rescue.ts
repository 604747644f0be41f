/** A closing page may not live to finish a write to IndexedDB, but localStorage is written at once. */
import { recall, remember, rememberedNames } from '@/app/_ui/preferences';
import { newId } from './database';
import { type Save, saveDesign } from './library';

const PREFIX = 'unsaved:';

/** Leaves a save for the next visit to make. Returns whether that worked. */
export const leaveRescue = (key: string, save: Save): boolean => remember(PREFIX + key, JSON.stringify(save));

export const dropRescue = (key: string): void => void remember(PREFIX + key, null);

/** Makes the saves that closed pages left behind. One that clashes becomes a design of its own. */
export async function saveRescues(): Promise<void> {
  for (const name of rememberedNames(PREFIX)) {
    const save: Save | null = JSON.parse(recall(name) ?? 'null');
    if (save && (await saveDesign(save)) === null) await saveDesign({ ...save, id: newId(), basedOn: 0 });
    remember(name, null);
  }
}
