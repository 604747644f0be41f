import { CircleCheck, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/app/_ui/Button';
import { describeRound } from '@/lib/golf/events/leaderboard';
import type { Clash, Counted, RoundResult } from '@/lib/golf/events/result';
import styles from './events.module.css';

/** What became of a link that was handed in. */
export interface Outcome {
  readonly isGood: boolean;
  readonly message: string;
  /** A second round of one name, about which the organizer has to decide. */
  readonly undecided?: RoundResult;
}

export const failed = (message: string): Outcome => ({ isGood: false, message });

export function outcomeOf({ event, verdict }: Counted, result: RoundResult): Outcome {
  const own = `${result.name}’s round`;
  const listedAs = (name: string): string => (name === result.name ? '' : `, as ${name}`);
  switch (verdict.kind) {
    case 'counted':
      return {
        isGood: true,
        message: `${own} is counted${listedAs(verdict.name)}: ${describeRound(event, verdict.name)}.`,
      };
    case 'repeated':
      return failed(`${own} is already counted${listedAs(verdict.name)}.`);
    case 'taken':
      return {
        ...failed(
          `${verdict.name} already has ${describeRound(event, verdict.name)}, and this is another round. It is not counted.`,
        ),
        undecided: result,
      };
    case 'illegal':
      return failed(`${own} breaks the rules, and is not counted. ${verdict.reason}`);
    case 'foreign':
      return failed(`${own} is for another event, “${result.event}”, and is not counted here.`);
    case 'full':
      return failed(`${own} is not counted, as the event has no room for more players.`);
  }
}

export function VerdictLine({
  outcome,
  onDecide,
}: {
  outcome: Outcome;
  onDecide: (result: RoundResult, clash: Clash) => void;
}): ReactNode {
  const { isGood, message, undecided } = outcome;
  return (
    <div className={`row ${styles.verdict}`} data-good={isGood} data-testid="verdict-line">
      {isGood ? <CircleCheck size={18} aria-hidden /> : <TriangleAlert size={18} aria-hidden />}
      <div className="stack grow">
        {message}
        {undecided && (
          <div className="row wrap">
            <Button onClick={() => onDecide(undecided, 'replace')}>Count it instead</Button>
            <Button onClick={() => onDecide(undecided, 'add')}>It is someone else</Button>
          </div>
        )}
      </div>
    </div>
  );
}
