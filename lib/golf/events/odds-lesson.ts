/** The scores of a class beside their exact distribution. */
import { clamp, mean, sum } from '../../core/numbers';
import type { BotName } from '../rules/setup';
import { countedCards } from './counted';
import type { GolfEvent } from './event';

/** For each way to play, this has the chance of each score. */
export type HoleOdds = Readonly<Record<BotName, readonly number[]>>;

/** Returns the distribution of the sum of two independent scores. */
function added(a: readonly number[], b: readonly number[]): number[] {
  const chances = Array<number>(a.length + b.length - 1).fill(0);
  for (const [first, chance] of a.entries())
    for (const [second, other] of b.entries()) chances[first + second] += chance * other;
  return chances;
}

export interface HistogramBin {
  /** These are the lowest and the highest score in it. The outer bins also hold all that lies beyond them. */
  readonly from: number;
  readonly to: number;
  readonly players: number;
  readonly chance: number;
}

export interface Lesson {
  readonly bins: readonly HistogramBin[];
  readonly scores: readonly number[];
  readonly mean: number;
  readonly expected: number;
  /** In 19 of 20 classes of this size the mean lies about this near to what is expected. */
  readonly margin: number;
}

const MOST_BINS = 14;
const RARE = 0.004;

/** `hole` is an index among the event's holes, or null for the whole round. */
export function lessonOf(event: GolfEvent, odds: readonly HoleOdds[], player: BotName, hole: number | null): Lesson {
  const chosen = <T>(byHole: readonly T[]): readonly T[] => (hole === null ? byHole : [byHole[hole]]);
  const chances = chosen(odds)
    .map((each) => each[player])
    .reduce(added, [1]);
  const cards = countedCards(event).flatMap(({ isBot, card }) => (isBot ? [] : [chosen(card.scores)]));
  const scores = cards.filter((card) => !card.includes(null)).map((card) => sum(card as number[]));
  const over = (amount: (score: number) => number): number =>
    sum(chances.map((chance, score) => chance * amount(score)));
  const expected = over((score) => score);
  const shown = [...[...chances.keys()].filter((score) => chances[score] >= RARE), ...scores, Math.round(expected)];
  const [least, span] = [Math.min(...shown), Math.max(...shown) - Math.min(...shown) + 1];
  const width = Math.ceil(span / MOST_BINS);
  const amount = Math.ceil(span / width);
  const binOf = (score: number): number => clamp(Math.floor((score - least) / width), 0, amount - 1);
  const bins = Array.from({ length: amount }, (_, bin) => ({
    from: least + bin * width,
    to: least + (bin + 1) * width - 1,
    players: scores.filter((score) => binOf(score) === bin).length,
    chance: over((score) => Number(binOf(score) === bin)),
  }));
  const margin = 1.96 * Math.sqrt(over((score) => (score - expected) ** 2) / scores.length);
  return { bins, scores, mean: mean(scores), expected, margin };
}
