/** The organizer's answers about cards that are held. They hold in every copy of the event that they reach. */
import { MOST_NAMES } from '../../core/roster/names';
import { covers, distinctCards, isHeld, replacing } from './cards';
import { changeEntrant, newEntrant } from './entrants';
import type { Card, Entrant, GolfEvent } from './event';
import { entrantWith } from './identity';

export const heldEntrants = (event: GolfEvent): Entrant[] => event.entrants.filter((each) => isHeld(event, each));

/** Of a player's cards, this one counts. */
export const withChosenCard = (event: GolfEvent, id: string, card: Card): GolfEvent =>
  changeEntrant(event, id, (entrant) => ({ ...entrant, cards: [replacing(card, entrant.cards)] }));

export const hasRoom = ({ entrants }: GolfEvent): boolean => entrants.length < MOST_NAMES;

/** One of a player's cards belongs to a namesake, who is added. */
export function withNamesake(event: GolfEvent, id: string, card: Card): GolfEvent {
  const entrant = entrantWith(event, id);
  if (!entrant || !hasRoom(event)) return event;
  const cards = distinctCards(entrant)
    .filter((kept) => kept !== card)
    .map((kept) =>
      replacing(
        kept,
        entrant.cards.filter((each) => covers(kept, each) || covers(card, each)),
      ),
    );
  const { entrants } = changeEntrant(event, id, () => ({ ...entrant, cards }));
  return { ...event, entrants: [...entrants, newEntrant(event, entrant.name, [card])] };
}

/** Someone who was not on the list is a player all the same. */
export const withAdmitted = (event: GolfEvent, id: string): GolfEvent =>
  changeEntrant(event, id, ({ isUnlisted: _isUnlisted, ...entrant }) => entrant);
