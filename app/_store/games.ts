/** Games in progress. Each design has two places for one, so that a playtest never ends the family's match. */

import { notify } from '@/app/_ui/notices';
import { parseSavedGame, type SavedGame, writeSavedGame } from '@/lib/design/saved-game';
import { loadAttachment, saveAttachment } from './library';

export type GameSlot = 'game' | 'playtest';

/** Serves this tab at once, and even if the store is blocked. */
const latest = new WeakMap<object, Partial<Record<GameSlot, SavedGame | null>>>();
let hasWarned = false;

interface GameOwner {
  readonly id: string;
}

export async function loadGame(owner: GameOwner, slot: GameSlot): Promise<SavedGame | null> {
  const known = latest.get(owner)?.[slot];
  if (known !== undefined) return known;
  const text = await loadAttachment(owner.id, slot).catch(() => null);
  const read = typeof text === 'string' ? parseSavedGame(text) : null;
  return read?.ok ? read.value : null;
}

/** Null ends the game. */
export function keepGame(owner: GameOwner, slot: GameSlot, game: SavedGame | null): void {
  latest.set(owner, { ...latest.get(owner), [slot]: game });
  saveAttachment(owner.id, slot, game && writeSavedGame(game)).catch(() => {
    if (!hasWarned)
      notify('This browser cannot store the game, so a reload would end it. “Save the game” keeps it in a file.');
    hasWarned = true;
  });
}
