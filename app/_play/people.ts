/** Works out who has played in this browser. */
import { uniqBy } from 'es-toolkit';
import type { PlayHistory } from '@/app/_store/play-history';
import { type GameResult, newestFirst } from '@/lib/core/results';
import { nameKey } from '@/lib/core/roster/names';

/** A name that Hexlinks made up may be somebody else in every game. */
export const isOwnName = (name: string): boolean => !/^Player \d+( \d+)?$/.test(name);

/** Lists the results on all designs, newest first. */
export const allResults = (history: PlayHistory): GameResult[] =>
  newestFirst([...history.values()].flatMap(({ results }) => results));

/** Lists the people of each game, from the latest game back. */
const partiesIn = (history: PlayHistory): (readonly string[])[] =>
  [
    ...[...history.values()].flatMap(({ lastGame }) => lastGame ?? []),
    ...allResults(history).map(({ playedAt, people }) => ({ playedAt, people: people.map(({ name }) => name) })),
  ]
    .sort((a, b) => b.playedAt - a.playedAt)
    .map(({ people }) => people);

/** A new game starts with the people of the last one, whatever they played. */
export const lastParty = (history: PlayHistory): readonly string[] =>
  partiesIn(history).find(({ length }) => length > 0) ?? [];

export const knownNames = (history: PlayHistory): string[] => uniqBy(partiesIn(history).flat(), nameKey);
