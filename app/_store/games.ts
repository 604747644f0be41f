/** The stored games of a design, as the text of their files: one in progress for each slot, and the past ones. */

import { continues, type GameSlot } from '@/lib/design/saved-game';
import { loadAttachment } from './attachments';
import { type Stores, transact } from './database';
import { tellTabs } from './tabs';

/** For each design and slot. */
export const MOST_PAST_GAMES = 50;

export interface GamePlace {
  readonly id: string;
  readonly slot: GameSlot;
}

export interface PastGame {
  readonly keptAt: number;
  readonly text: string;
}

const pastKey = ({ id, slot }: GamePlace, time: number | string): [string, string] => [id, `past-${slot} ${time}`];

/** Newest first. */
async function pastGamesIn({ attachments }: Stores, place: GamePlace): Promise<PastGame[]> {
  const games = await attachments.getAll(IDBKeyRange.bound(pastKey(place, ''), pastKey(place, '~')));
  return (games as PastGame[]).sort((a, b) => b.keptAt - a.keptAt);
}

export const listPastGames = (place: GamePlace): Promise<PastGame[]> =>
  transact((stores) => pastGamesIn(stores, place));

/** A game that another continues is part of that one, and is not kept twice. Returns whether it was news. */
export async function addPastGame(stores: Stores, place: GamePlace, text: string, time = Date.now()): Promise<boolean> {
  const past = await pastGamesIn(stores, place);
  if (past.some((game) => game.text === text || continues(game.text, text))) return false;
  let keptAt = time;
  while (past.some((game) => game.keptAt === keptAt)) keptAt++;
  const added = { keptAt, text };
  const kept = [added, ...past.filter((game) => !continues(text, game.text))]
    .sort((a, b) => b.keptAt - a.keptAt)
    .slice(0, MOST_PAST_GAMES);
  for (const game of past) if (!kept.includes(game)) await stores.attachments.delete(pastKey(place, game.keptAt));
  if (kept.includes(added)) await stores.attachments.put(added, pastKey(place, keptAt));
  return kept.includes(added);
}

const textOrNull = (value: unknown): string | null => (typeof value === 'string' ? value : null);

export const loadGame = async ({ id, slot }: GamePlace): Promise<string | null> =>
  textOrNull(await loadAttachment(id, slot));

export interface GameSave extends GamePlace {
  /** Null leaves the slot empty. */
  readonly text: string | null;
  /** A game to add to the past ones. */
  readonly setAside?: string | null;
}

/** The latest save wins. Play that it replaces unseen is another tab's, and joins the past games: returns whether any did. */
export async function saveGame(save: GameSave, wasSeen: (stored: string) => boolean): Promise<boolean> {
  const { id, slot, text, setAside } = save;
  const hasClashed = await transact(async (stores) => {
    const stored = textOrNull(await stores.attachments.get([id, slot]));
    await (text === null ? stores.attachments.delete([id, slot]) : stores.attachments.put(text, [id, slot]));
    if (setAside) await addPastGame(stores, save, setAside);
    if (stored === null || wasSeen(stored) || continues(text ?? '', stored)) return false;
    return addPastGame(stores, save, stored);
  });
  tellTabs('games', id);
  return hasClashed;
}

/** For a game of unknown age: it takes the slot only if that loses nothing. Returns whether it was news. */
export async function mergeGame(stores: Stores, place: GamePlace, text: string): Promise<boolean> {
  const stored = textOrNull(await stores.attachments.get([place.id, place.slot]));
  if (stored !== null && (stored === text || continues(stored, text))) return false;
  if (stored !== null && !continues(text, stored)) return addPastGame(stores, place, text);
  if ((await pastGamesIn(stores, place)).some((game) => continues(game.text, text))) return false;
  await stores.attachments.put(text, [place.id, place.slot]);
  return true;
}
