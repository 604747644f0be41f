/** A player's scorecards: which of them replaces which, and which differ. */
import { isEqual, partition, uniq, uniqBy } from 'es-toolkit';
import { onlyDefined } from '../../core/objects';
import { type Card, hasBegun, type Terms } from './event';
import { digestOf } from './identity';

/** The id covers the card's past too, so a score that is changed and then changed back makes a third card. */
const idOfCard = ({ scores, timeMs, round, replaces }: Card): string =>
  digestOf(scores, timeMs, round?.id, round?.answers, replaces);

export const blankCard = ({ holes }: Pick<Terms, 'holes'>): Card => ({ scores: holes.map(() => null) });

export const isBlank = (card: Card): boolean => !hasBegun(card) && card.timeMs === undefined;

export const hasCard = ({ cards }: { readonly cards: readonly Card[] }): boolean => !cards.every(isBlank);

/** Makes a card that takes the place of earlier ones, in every copy of the event that it reaches. */
export const replacing = (card: Card, earlier: readonly Card[]): Card =>
  earlier.length === 0
    ? card
    : { ...card, replaces: uniq(earlier.flatMap((each) => [idOfCard(each), ...(each.replaces ?? [])])).sort() };

/**
 * Lists each card once, without those that another one replaces. A card that was cleared only passes its past on to the
 * scores that are typed next, so until then a backup brings back what it held.
 */
export function latestCards(cards: readonly Card[]): Card[] {
  const replaced = new Set(cards.flatMap((card) => (isBlank(card) ? [] : (card.replaces ?? []))));
  return uniqBy(cards, idOfCard).filter((card) => !replaced.has(idOfCard(card)));
}

/** Tells whether a card says all that another does, as a whole card does of its first half. */
export const includesCard = (card: Card, other: Card): boolean =>
  other.scores.every((score, hole) => score === null || score === card.scores[hole]) &&
  (other.timeMs === undefined || other.timeMs === card.timeMs) &&
  (other.round === undefined || isEqual(other.round, card.round));

/** Two people may each have typed in a part of a card. They make one, unless they disagree somewhere. */
function combined(typed: readonly Card[]): readonly Card[] {
  if (typed.length < 2) return typed;
  const whole = typed.reduce((a, b) => ({
    scores: a.scores.map((score, hole) => score ?? b.scores[hole]),
    ...onlyDefined({ timeMs: a.timeMs ?? b.timeMs }),
  }));
  return typed.every((card) => includesCard(whole, card)) ? [whole] : typed;
}

/** Returns the cards that disagree with each other, with the typed ones first. */
export function distinctCards({ cards }: { readonly cards: readonly Card[] }): Card[] {
  const fullest = cards.filter(
    (card, index) =>
      !cards.some((other, at) => includesCard(other, card) && (at < index || !includesCard(card, other))),
  );
  const [rounds, typed] = partition(fullest, ({ round }) => round !== undefined);
  return [...combined(typed), ...rounds];
}
