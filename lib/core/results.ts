/** A browser remembers the results of finished games. They give the records, and the names of those who play here. */
import { uniqBy } from 'es-toolkit';
import * as z from 'zod';
import { oneOf } from './file/choice';
import { list, optional, shouldBe, text, wholeNumber, yesOrNo } from './file/fields';
import { groupBy } from './lists';
import { nameKey } from './roster/names';
import { count } from './words';

const SCORE_WORDS = {
  strokes: (score: number) => count(score, 'stroke'),
  throws: (score: number) => count(score, 'throw'),
  left: (score: number) => `${score} left`,
};

type ScoreUnit = keyof typeof SCORE_WORDS;

export interface GameResult {
  /** The same game always has the same key. */
  readonly key: string;
  readonly playedAt: number;
  /** Scores can be compared if their games have the same `playKey` of the design, and the same terms. */
  readonly playKey: string;
  readonly terms: string;
  /** This is true if the design was played whole, and by its own rules. */
  readonly isWhole: boolean;
  /** In every unit, the lowest score is the best. */
  readonly unit: ScoreUnit;
  /** A round of golf has these two, from which a handicap is suggested. */
  readonly holes?: number;
  readonly par?: number;
  /** Bots are left out. A person has no score if the game gave none that can be compared. */
  readonly people: readonly { readonly name: string; readonly score?: number }[];
}

/** A sport says this much of a finished game, and the browser adds the rest. */
export type GameScores = Omit<GameResult, 'key' | 'playedAt'>;

const amount = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const MOST_IN_A_FILE = 10_000;

const resultSchema: z.ZodType<GameResult> = z.object(
  {
    key: text(),
    playedAt: amount,
    playKey: text(),
    terms: text(),
    isWhole: yesOrNo(),
    unit: oneOf(Object.keys(SCORE_WORDS) as ScoreUnit[]),
    holes: optional(amount),
    par: optional(amount),
    people: list(z.object({ name: text(), score: optional(amount) }, shouldBe('a player in { }')), 'players', 0, 99),
  },
  shouldBe('a result in { }'),
);

export const resultsSchema = list(resultSchema, 'results', 0, MOST_IN_A_FILE);

export interface BestRound {
  readonly name: string;
  readonly score: number;
  readonly result: GameResult;
}

export const describeRound = ({ score, result }: BestRound): string => SCORE_WORDS[result.unit](score);

const contestOf = ({ playKey, terms }: GameScores): string => `${playKey} ${terms}`;

/** Lists each person's best round in the games that are `like` one, the best first. Of equal rounds, the earlier stands. */
export function bestRounds(results: readonly GameResult[], like: GameScores): BestRound[] {
  const rounds = results
    .filter((result) => contestOf(result) === contestOf(like))
    .flatMap((result) =>
      result.people.flatMap(({ name, score }) => (score === undefined ? [] : { name, score, result })),
    )
    .sort((a, b) => a.score - b.score || a.result.playedAt - b.result.playedAt);
  return uniqBy(rounds, ({ name }) => nameKey(name));
}

export const newestFirst = (results: readonly GameResult[]): GameResult[] =>
  uniqBy(results, ({ key }) => key).sort((a, b) => b.playedAt - a.playedAt);

/** Returns the best rounds on a design as it is now. If it has several kinds of game, they are of the kind played last. */
export function recordsOn(results: readonly GameResult[], playKey: string): BestRound[] {
  const latest = newestFirst(results).find(
    (each) => each.isWhole && each.playKey === playKey && each.people.some(({ score }) => score !== undefined),
  );
  return latest ? bestRounds(results, latest) : [];
}

/** A design keeps this many of its latest results, and of the best rounds in each kind of game. */
export const KEPT_RESULTS = { latest: 30, best: 10 };

/** A result that is here already stays as it is. */
export function withResults(known: readonly GameResult[], added: readonly GameResult[]): GameResult[] {
  const all = newestFirst([...known, ...added]);
  const best = [...groupBy(all, contestOf).values()].flatMap((alike) =>
    bestRounds(alike, alike[0]).slice(0, KEPT_RESULTS.best),
  );
  const worthKeeping = new Set(best.map(({ result }) => result));
  return all.filter((result, index) => index < KEPT_RESULTS.latest || worthKeeping.has(result));
}

export const withoutPerson = (results: readonly GameResult[], name: string): GameResult[] =>
  results
    .map((result) => ({ ...result, people: result.people.filter((each) => nameKey(each.name) !== nameKey(name)) }))
    .filter(({ people }) => people.length > 0);
