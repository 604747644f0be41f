/** The organizer's answers about cards that are held. They hold in every copy of the event that they reach. */
import { MOST_NAMES } from '../../core/roster/names';
import { distinctCards, includesCard, replacing } from './cards';
import { newEntrant } from './entrants';
import type { Card, GolfEvent } from './event';
import { renamedTo } from './identity';
import { changeEntrant, entrantsOf, entrantWith, withEntrants } from './people';

/** Makes this one of a player's cards count. */
export const withChosenCard = (event: GolfEvent, id: string, card: Card): GolfEvent =>
  changeEntrant(event, id, (entrant) => ({ ...entrant, cards: [replacing(card, entrant.cards)] }));

export const hasRoom = (event: GolfEvent): boolean => entrantsOf(event).length < MOST_NAMES;

/** Gives one of a player's cards to a namesake, who is added. */
export function withNamesake(event: GolfEvent, id: string, card: Card): GolfEvent {
  const entrant = entrantWith(event, id);
  if (!entrant || !hasRoom(event)) return event;
  const replacedBy = (kept: Card): Card[] =>
    entrant.cards.filter((each) => includesCard(kept, each) || includesCard(card, each));
  const cards = distinctCards(entrant)
    .filter((kept) => !includesCard(card, kept))
    .map((kept) => replacing(kept, replacedBy(kept)));
  const rest = changeEntrant(event, id, () => ({ ...entrant, cards }));
  return withEntrants(rest, [...entrantsOf(rest), newEntrant(event, entrant.name, [card])]);
}

/** Someone who was not on the list is a player all the same. That overrules any earlier answer about who they are. */
export const withAdmitted = (event: GolfEvent, id: string): GolfEvent =>
  changeEntrant(event, id, ({ isUnlisted: _isUnlisted, ...entrant }) => renamedTo(entrant, entrant.name));
