/** A closing page may not live to finish a write to IndexedDB, but localStorage takes one at once. */
import { recall, remember, rememberedNames } from '@/app/_ui/preferences';
import { newId, transact } from './database';
import { type GamePlace, mergeGame } from './games';
import { type Save, saveDesign } from './library';

const DESIGNS = 'unsaved:';
const GAMES = 'unsaved-game:';

/** A phone may end a hidden page without another word. */
export function onLeaving(leave: () => void): void {
  document.addEventListener('visibilitychange', () => document.hidden && leave());
  window.addEventListener('pagehide', leave);
}

/** Leaves a save for the next visit to make. Returns whether that worked. */
export const leaveRescue = (key: string, save: Save): boolean => remember(DESIGNS + key, JSON.stringify(save));

export const leaveGameRescue = (key: string, place: GamePlace, text: string): boolean =>
  remember(GAMES + key, JSON.stringify({ ...place, text }));

export function dropRescue(key: string): void {
  for (const prefix of [DESIGNS, GAMES]) remember(prefix + key, null);
}

export interface Rescue<T = Save> {
  readonly key: string;
  readonly save: T;
}

/** Returns those that could not be made. */
async function makeEach<T>(prefix: string, make: (save: T) => Promise<unknown>): Promise<Rescue<T>[]> {
  const failed: Rescue<T>[] = [];
  for (const name of rememberedNames(prefix)) {
    const rescue = { key: name.slice(prefix.length), save: JSON.parse(recall(name) ?? 'null') };
    if (!rescue.save) continue;
    await make(rescue.save).then(
      () => dropRescue(rescue.key),
      () => failed.push(rescue),
    );
  }
  return failed;
}

/** Makes the saves that closed pages left behind. Returns those of designs for which the store has no room. */
export async function saveRescues(): Promise<Rescue[]> {
  await makeEach<GamePlace & { text: string }>(GAMES, (save) =>
    transact((stores) => mergeGame(stores, save, save.text)),
  );
  // One that clashes becomes a design of its own.
  return makeEach<Save>(
    DESIGNS,
    async (save) => (await saveDesign(save)) ?? saveDesign({ ...save, id: newId(), basedOn: 0 }),
  );
}
