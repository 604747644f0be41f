import { describeCard } from '@/lib/golf/events/leaderboard';
import { type Entrant, entrantWith } from '@/lib/golf/events/people';
import type { Counted, RoundResult } from '@/lib/golf/events/result';

/** Says what became of a link that was handed in. */
export interface HandInStatus {
  readonly isGood: boolean;
  readonly message: string;
  /** The organizer has to decide about the player with this id. */
  readonly held?: string;
}

export const failed = (message: string): HandInStatus => ({ isGood: false, message });

export function statusOfResult({ event, verdict }: Counted, result: RoundResult): HandInStatus {
  const own = `${result.name}’s round`;
  if (verdict.kind === 'illegal') return failed(`${own} breaks the rules, and is not counted. ${verdict.reason}`);
  if (verdict.kind === 'foreign')
    return failed(`${own} is for another event, “${result.event}”, and is not counted here.`);
  if (verdict.kind === 'full') return failed(`${own} is not counted, as the event has no room for more.`);
  const { name, isUnlisted } = entrantWith(event, verdict.id) as Entrant;
  const listedAs = name === result.name ? '' : `, as ${name}`;
  switch (verdict.kind) {
    case 'counted':
      return { isGood: true, message: `${own} is counted${listedAs}: ${describeCard(event, verdict.card)}.` };
    case 'repeated':
      return failed(`${own} is already counted${listedAs}.`);
    case 'replaced':
      return failed(`${own} is not counted, as another card was chosen for ${name}. Clear that one to count this.`);
    case 'held': {
      const why = isUnlisted ? 'it is not clear who on the list that is' : `${name} has another card too`;
      return { ...failed(`${own} is kept until you decide what counts, as ${why}.`), held: verdict.id };
    }
  }
}
