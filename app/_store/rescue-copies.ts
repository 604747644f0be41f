/**
 * A closing page may not live to finish a write to IndexedDB, and a full store refuses one. So a rescue copy goes to
 * localStorage, which takes it at once, and the next visit stores it properly.
 */
import { recall, remember, rememberedNames } from '@/app/_ui/preferences';
import { splitImages } from '@/lib/work/stored-images';
import { lookUp, transact } from './database';
import type { GamePlace } from './games';
import { newId } from './ids';
import { withImages } from './images';
import { type Save, saveRecord } from './library';

const DESIGNS = 'unsaved:';
const GAMES = 'unsaved-game:';

/** A phone may end a hidden page without warning, so hiding counts as leaving. */
export function onLeaving(leave: () => void): void {
  document.addEventListener('visibilitychange', () => document.hidden && leave());
  window.addEventListener('pagehide', leave);
}

interface Text {
  readonly id: string;
  readonly text: string;
}

export interface GameRescue extends GamePlace, Text {
  /** This is the fingerprint of the game that the store had. */
  readonly replaced?: string;
}

/** Pictures that do not fit are left out, as the store mostly has them already. Returns whether all of it is kept. */
function leave(name: string, save: Text): boolean {
  if (remember(name, JSON.stringify(save))) return true;
  remember(name, JSON.stringify({ ...save, follows: undefined, text: splitImages(save.text).text }));
  return false;
}

/** Leaves a save for the next visit to make. Returns whether that worked. */
export const leaveRescue = (key: string, save: Save): boolean => leave(DESIGNS + key, save);

export const leaveGameRescue = (key: string, save: GameRescue): boolean => leave(GAMES + key, save);

export function dropRescue(key: string): void {
  for (const prefix of [DESIGNS, GAMES]) remember(prefix + key, null);
}

export interface Rescue<T = Save> {
  readonly key: string;
  readonly save: T;
}

async function rescuesIn<T extends Text>(prefix: string): Promise<Rescue<T>[]> {
  const rescues: Rescue<T>[] = [];
  for (const name of rememberedNames(prefix)) {
    const save: T | null = JSON.parse(recall(name) ?? 'null');
    if (!save) continue;
    const text = await lookUp((stores) => withImages(stores, save.id, save.text)).catch(() => save.text);
    rescues.push({ key: name.slice(prefix.length), save: { ...save, text } });
  }
  return rescues;
}

/** Finds a game that the store has refused so far. */
export const findGameRescue = async ({ id, slot }: GamePlace): Promise<Rescue<GameRescue> | undefined> =>
  (await rescuesIn<GameRescue>(GAMES)).find(({ save }) => save.id === id && save.slot === slot);

/** Makes each save that was left, and returns those that failed. */
async function makeEach<T extends Text>(prefix: string, make: (save: T) => Promise<unknown>): Promise<Rescue<T>[]> {
  const failed: Rescue<T>[] = [];
  for (const rescue of await rescuesIn<T>(prefix)) {
    await make(rescue.save).then(
      () => dropRescue(rescue.key),
      () => failed.push(rescue),
    );
  }
  return failed;
}

/** If the store has moved on since, an event or a tour is merged, and anything else becomes a design of its own. */
async function makeSave(save: Save): Promise<void> {
  if ((await saveRecord(save)) !== null) return;
  const { eventOrTourIn, mergeStored } = await import('./event-copies');
  const eventOrTour = eventOrTourIn(save.text);
  const merge = eventOrTour && (await transact((stores) => mergeStored(stores, eventOrTour, save)));
  if (!merge?.after.ok) await saveRecord({ ...save, id: newId(), basedOn: 0 });
}

/** The code that merges games holds the rules of both sports, so the home screen loads it only if a rescue copy needs it. */
async function makeGameSave(save: GameRescue): Promise<void> {
  const { mergeGame } = await import('./games');
  await transact((stores) => mergeGame(stores, save, save.text, save.replaced));
}

/** Makes the saves that closed pages left behind. Returns those of designs for which the store has no room. */
export async function saveRescues(): Promise<Rescue[]> {
  await makeEach<GameRescue>(GAMES, makeGameSave);
  return makeEach(DESIGNS, makeSave);
}
