/** The versions and games of a record go with it into a backup, or into the copy that it is merged with. */
import { type BackupEntry, textsIn } from '@/lib/work/backup';
import { GAME_SLOTS } from '@/lib/work/saved-game';
import { keysOf, type Stores } from './database';
import { addPastGame, gameIn, mergeGame, pastGamesIn } from './games';
import { addImages, loadImages } from './images';
import { addVersion } from './versions';

export type VersionsAndGames = Pick<BackupEntry, 'versions' | 'games' | 'images'>;

export async function versionsAndGamesIn(stores: Stores, id: string): Promise<VersionsAndGames> {
  const games: VersionsAndGames['games'] = [];
  for (const slot of GAME_SLOTS) {
    const text = await gameIn(stores, { id, slot });
    if (text !== null) games.push({ slot, text });
    games.push(...(await pastGamesIn(stores, { id, slot })).map((game) => ({ slot, ...game })));
  }
  const versions = (await stores.versions.getAll(keysOf(id))).reverse().map(({ savedAt, text }) => ({ savedAt, text }));
  return { versions, games, images: await loadImages(stores, id, textsIn({ versions, games })) };
}

/** Returns the number of games that the design did not have. */
export async function addVersionsAndGames(
  stores: Stores,
  id: string,
  { versions, games, images }: VersionsAndGames,
): Promise<number> {
  await addImages(stores, id, images);
  for (const version of versions) await addVersion(stores, { id, ...version });
  let added = 0;
  for (const { slot, keptAt, text } of games) {
    const place = { id, slot };
    if (await (keptAt === undefined ? mergeGame(stores, place, text) : addPastGame(stores, place, text, keptAt)))
      added++;
  }
  return added;
}
