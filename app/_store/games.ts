/**
 * Stores the games of a design as the text of their files: one in progress for each slot, and the past ones. Games are
 * compared as they are stored, without their pictures.
 */

import { continues, type GameSlot } from '@/lib/work/saved-game';
import { splitImages } from '@/lib/work/stored-images';
import { lookUp, namesFrom, type Stores, transact } from './database';
import { fingerprintOf } from './ids';
import { storeImages, withImages } from './images';
import { tellTabs } from './tabs';

/** Each slot of a design keeps this many past games. */
export const MOST_PAST_GAMES = 50;

export interface GamePlace {
  readonly id: string;
  readonly slot: GameSlot;
}

export interface PastGame {
  readonly keptAt: number;
  readonly text: string;
}

const pastKey = ({ id, slot }: GamePlace, time: number | ''): [string, string] => [id, `past-${slot} ${time}`];

/** The newest game comes first. */
export async function pastGamesIn({ attachments }: Stores, place: GamePlace): Promise<PastGame[]> {
  const games = (await attachments.getAll(namesFrom(...pastKey(place, '')))) as PastGame[];
  return games.sort((a, b) => b.keptAt - a.keptAt);
}

export async function gameIn({ attachments }: Stores, { id, slot }: GamePlace): Promise<string | null> {
  const text = await attachments.get([id, slot]);
  return typeof text === 'string' ? text : null;
}

/** Lists the games newest first, and without their pictures. */
export const listPastGames = (place: GamePlace): Promise<PastGame[]> => lookUp((stores) => pastGamesIn(stores, place));

export const loadGame = (place: GamePlace): Promise<string | null> =>
  lookUp(async (stores) => {
    const text = await gameIn(stores, place);
    return text && withImages(stores, place.id, text);
  });

/** A game has the same fingerprint with its pictures and without them. */
export const fingerprintOfGame = (text: string | null): string =>
  text === null ? '' : fingerprintOf(splitImages(text).text);

/** A game that another continues is part of that one, and is not kept twice. Returns whether it was added. */
export async function addPastGame(
  stores: Stores,
  place: GamePlace,
  fullText: string,
  time = Date.now(),
): Promise<boolean> {
  const [text, past] = [await storeImages(stores, place.id, fullText), await pastGamesIn(stores, place)];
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

export interface GameSave extends GamePlace {
  /** Null leaves the slot empty. */
  readonly text: string | null;
  /** These games join the past ones. */
  readonly setAside: readonly string[];
}

/** The latest save wins. Play that it replaces unseen is another tab's, and joins the past games. */
export async function saveGame(
  save: GameSave,
  wasSeen: (fingerprint: string) => boolean,
): Promise<{ readonly fingerprint: string; readonly hasClashed: boolean }> {
  const { id, slot, setAside } = save;
  const saved = await transact(async (stores) => {
    const [stored, text] = [await gameIn(stores, save), save.text && (await storeImages(stores, id, save.text))];
    await (text === null ? stores.attachments.delete([id, slot]) : stores.attachments.put(text, [id, slot]));
    for (const game of setAside) await addPastGame(stores, save, game);
    const isKnown = stored === null || wasSeen(fingerprintOfGame(stored)) || continues(text ?? '', stored);
    return { fingerprint: fingerprintOfGame(text), hasClashed: !isKnown && (await addPastGame(stores, save, stored)) };
  });
  tellTabs('games', id);
  return saved;
}

/**
 * A game from elsewhere takes the slot only if that loses nothing, or if it is known to have `replaced` the game with
 * that fingerprint. Returns whether it was added.
 */
export async function mergeGame(
  stores: Stores,
  place: GamePlace,
  fullText: string,
  replaced?: string,
): Promise<boolean> {
  const [stored, text] = [await gameIn(stores, place), await storeImages(stores, place.id, fullText)];
  if (stored !== null && (stored === text || continues(stored, text))) return false;
  if (stored !== null && !continues(text, stored)) {
    if (fingerprintOfGame(stored) !== replaced) return addPastGame(stores, place, text);
    await addPastGame(stores, place, stored);
  } else if ((await pastGamesIn(stores, place)).some((game) => continues(game.text, text))) return false;
  await stores.attachments.put(text, [place.id, place.slot]);
  return true;
}
