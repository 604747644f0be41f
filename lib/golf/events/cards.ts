/** A player's scorecards: which of them replaces which, and which count. */
import { isEqual, uniq, uniqBy } from 'es-toolkit';
import { type Card, type Entrant, type GolfEvent, hasBegun, type Terms } from './event';
import { digestOf } from './identity';

/** It covers the card's past too, so a score that is changed and then changed back makes a third card. */
const idOfCard = ({ scores, timeMs, round, replaces }: Card): string =>
  digestOf(scores, timeMs, round?.id, round?.answers, replaces);

export const blankCard = ({ holes }: Pick<Terms, 'holes'>): Card => ({ scores: holes.map(() => null) });

export const isBlank = (card: Card): boolean => !hasBegun(card) && card.timeMs === undefined;

/** A card that takes the place of earlier ones, in every copy of the event that it reaches. */
export const replacing = (card: Card, earlier: readonly Card[]): Card =>
  earlier.length === 0
    ? card
    : { ...card, replaces: uniq(earlier.flatMap((each) => [idOfCard(each), ...(each.replaces ?? [])])).sort() };

/** Each card once, without those that another one replaces. */
export function latestCards(cards: readonly Card[]): Card[] {
  const replaced = new Set(cards.flatMap(({ replaces = [] }) => replaces));
  return uniqBy(cards, idOfCard).filter((card) => !replaced.has(idOfCard(card)));
}

/** Whether a card says all that another does, as a whole card does of its first half. */
export const covers = (card: Card, other: Card): boolean =>
  other.scores.every((score, hole) => score === null || score === card.scores[hole]) &&
  (other.timeMs === undefined || other.timeMs === card.timeMs) &&
  (other.round === undefined || isEqual(other.round, card.round));

/** The cards that differ from each other. Two people may have typed in the same one. */
export const distinctCards = ({ cards }: Entrant): Card[] =>
  cards.filter(
    (card, index) => !cards.some((other, at) => covers(other, card) && (at < index || !covers(card, other))),
  );

/** A tester may hand in any number of rounds, and anyone else has one. */
export const hasClash = ({ isPlaytest }: GolfEvent, entrant: Entrant): boolean =>
  !isPlaytest && distinctCards(entrant).length > 1;

/** Whether the organizer has to decide something before this player's card can count. */
export const isHeld = (event: GolfEvent, entrant: Entrant): boolean =>
  Boolean(entrant.isUnlisted) || hasClash(event, entrant);

export interface NamedCard extends Pick<Entrant, 'name' | 'group' | 'isBot'> {
  /** The player's id. */
  readonly id: string;
  /** Which of the player's cards it is, from 0. Only a tester has more than one. */
  readonly index: number;
  readonly card: Card;
  readonly isHeld: boolean;
}

/** The cards as they count. Whoever has not played, or is held, has a blank one. */
export const countedCards = (event: GolfEvent): NamedCard[] =>
  event.entrants
    .filter(({ isUnlisted }) => !isUnlisted)
    .flatMap((entrant) => {
      const { ids, name, group, isBot } = entrant;
      const own = { id: ids[0], group, isBot, isHeld: hasClash(event, entrant) };
      const cards = own.isHeld || entrant.cards.length === 0 ? [blankCard(event)] : distinctCards(entrant);
      return cards.map((card, index) => ({ ...own, index, card, name: index > 0 ? `${name} ${index + 1}` : name }));
    });
