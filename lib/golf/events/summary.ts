import { count } from '../../core/words';
import { countedCards, heldEntrants } from './counted';
import { hasFinished } from './event';
import { type EventOrTour, hasScores } from './tour';

/** Says how far an event or a tour has come. */
export function summarizeEvents(work: EventOrTour): string {
  if (work.kind === 'tour') return `Tour · ${work.events.filter(hasScores).length} of ${work.events.length} played`;
  const rounds = countedCards(work).filter(({ card }) => hasFinished(work, card));
  const held = heldEntrants(work).length;
  return `${work.isPlaytest ? 'Playtest' : 'Event'} · ${count(rounds.length, 'round')}${held > 0 ? ` · ${held} to decide` : ''}`;
}
