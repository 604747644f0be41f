/** Keeps the results of each design's finished games, and a note of its last game, which spare reading the games themselves. */
import { useEffect, useState } from 'react';
import * as z from 'zod';
import { type GameResult, resultsSchema, withoutPerson, withResults } from '@/lib/core/results';
import { nameKey } from '@/lib/core/roster/names';
import { lookUp, type Stores, transact } from './database';
import { tellTabs, watchTabs } from './tabs';

const lastGameSchema = z.object({
  playedAt: z.number(),
  people: z.array(z.string()),
  /** This says how far the game has come. It is null once the game is over, or was left. */
  progress: z.string().nullable(),
});

export type LastGame = z.output<typeof lastGameSchema>;

export interface DesignHistory {
  readonly results: readonly GameResult[];
  readonly lastGame?: LastGame;
}

/** Maps the id of each design that has been played to what is remembered of that. */
export type PlayHistory = ReadonlyMap<string, DesignHistory>;

const HISTORY = 'play-history';

const historySchema = z.object({ results: resultsSchema, lastGame: lastGameSchema.optional() });

export async function historyIn({ attachments }: Stores, id: string): Promise<DesignHistory> {
  return historySchema.safeParse(await attachments.get([id, HISTORY])).data ?? { results: [] };
}

type Change = (history: DesignHistory) => Partial<DesignHistory>;

async function changeIn(stores: Stores, id: string, change: Change): Promise<void> {
  const before = await historyIn(stores, id);
  await stores.attachments.put({ ...before, ...change(before) }, [id, HISTORY]);
}

/** Returns the number of results that the design did not have. */
export async function addResults(stores: Stores, id: string, added: readonly GameResult[]): Promise<number> {
  if (added.length === 0) return 0;
  const known = (await historyIn(stores, id)).results;
  const results = withResults(known, added);
  await changeIn(stores, id, () => ({ results }));
  return results.filter((result) => !known.includes(result)).length;
}

/** A store that fails is not reported here, because saving the game itself has done that. */
export const changeHistory = (id: string, change: Change): Promise<void> =>
  transact((stores) => changeIn(stores, id, change)).then(
    () => tellTabs('history', id),
    () => undefined,
  );

/** Notes that the design has no game to go on with. */
export const noteNoGame = (id: string): void =>
  void changeHistory(id, ({ lastGame }) => ({ lastGame: lastGame && { ...lastGame, progress: null } }));

async function allIn(stores: Stores): Promise<PlayHistory> {
  const ids = (await stores.attachments.getAllKeys()).flatMap(([id, name]) => (name === HISTORY ? id : []));
  return new Map(await Promise.all(ids.map(async (id) => [id, await historyIn(stores, id)] as const)));
}

const loadHistory = (): Promise<PlayHistory> => lookUp(allIn).catch(() => new Map());

/** Takes a person out of all that is remembered. Their games stay. */
export async function forgetPerson(name: string): Promise<void> {
  const without: Change = ({ results, lastGame }) => ({
    results: withoutPerson(results, name),
    lastGame: lastGame && { ...lastGame, people: lastGame.people.filter((each) => nameKey(each) !== nameKey(name)) },
  });
  await transact(async (stores) => {
    for (const id of (await allIn(stores)).keys()) await changeIn(stores, id, without);
  });
  tellTabs('history', '');
}

/** Gives what is remembered, and follows the changes of every tab. It is undefined while it loads. */
export function usePlayHistory(): PlayHistory | undefined {
  const [history, setHistory] = useState<PlayHistory>();
  useEffect(() => {
    const refresh = (): void => void loadHistory().then(setHistory);
    refresh();
    return watchTabs('history', refresh);
  }, []);
  return history;
}
