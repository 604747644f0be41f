/** The cards that count. Everything that ranks or prints scores reads them here. */
import { blankCard, distinctCards } from './cards';
import { type Card, type GolfEvent, handicapIn } from './event';
import { type Entrant, entrantsOf } from './people';

/** A tester may hand in any number of rounds, and anyone else has one. */
const hasClash = ({ isPlaytest }: GolfEvent, entrant: Entrant): boolean =>
  !isPlaytest && distinctCards(entrant).length > 1;

/** Tells whether the organizer has to decide something before this player's card can count. */
export const isHeld = (event: GolfEvent, entrant: Entrant): boolean =>
  Boolean(entrant.isUnlisted) || hasClash(event, entrant);

export const heldEntrants = (event: GolfEvent): Entrant[] => entrantsOf(event).filter((each) => isHeld(event, each));

export interface NamedCard extends Pick<Entrant, 'id' | 'name' | 'group' | 'isBot'> {
  /** Which of the player's cards it is, from 0. Only a tester has more than one. */
  readonly index: number;
  readonly card: Card;
  readonly handicap: number;
  readonly isHeld: boolean;
}

export const hasHandicaps = (event: GolfEvent): boolean =>
  entrantsOf(event).some((each) => handicapIn(event, each) > 0);

/** Whoever has not played, or is held, has a blank one. */
export const countedCards = (event: GolfEvent): NamedCard[] =>
  entrantsOf(event)
    .filter(({ isUnlisted }) => !isUnlisted)
    .flatMap((entrant) => {
      const { id, name, group, isBot } = entrant;
      const own = { id, group, isBot, handicap: handicapIn(event, entrant), isHeld: hasClash(event, entrant) };
      const cards = own.isHeld || entrant.cards.length === 0 ? [blankCard(event)] : distinctCards(entrant);
      return cards.map((card, index) => ({ ...own, index, card, name: index > 0 ? `${name} ${index + 1}` : name }));
    });
