import { useRouter } from 'next/navigation';
import { type ReactNode, useEffect, useState } from 'react';
import { Bar, MessageScreen } from '@/app/_shell/Bar';
import { STORE_FAILURES } from '@/app/_shell/store-failures';
import { failureOf } from '@/app/_store/database';
import { Button } from '@/app/_ui/Button';
import { LinkBox } from '@/app/_ui/LinkBox';
import { titleOf } from '@/lib/core/file/about';
import { countResult, type RoundResult } from '@/lib/golf/events/result';
import { changeEvent, findEvent, type KeptEvent } from './kept-events';
import { eventPath } from './routes';
import { failed, type Outcome, outcomeOf, VerdictLine } from './VerdictLine';

interface Receipt {
  /** For an event that cannot take the round. */
  readonly title?: string;
  readonly kept: KeptEvent | null;
  readonly outcome: Outcome;
}

async function handIn(result: RoundResult): Promise<Receipt> {
  const kept = await findEvent(result.key);
  const about = `This is ${result.name}’s round in “${result.event}”`;
  if (!kept) return { kept, outcome: failed(`${about}, an event that this browser does not have.`) };
  if (kept.isDeleted)
    return {
      kept: null,
      title: 'This event is deleted',
      outcome: failed(`${about}, which is among the deleted designs. Restore it, and open this link again.`),
    };
  let outcome = failed(`${about}, which has just been removed.`);
  await changeEvent(kept, (event) => {
    const counted = countResult(event, result);
    outcome = outcomeOf(counted, result);
    return counted.event;
  }).catch((error: unknown) => {
    outcome = failed(`${STORE_FAILURES[failureOf(error)]}, so the round is not counted.`);
  });
  return { kept, outcome };
}

/** Counts a result as soon as its link is opened. */
export function HandedIn({ result }: { result: RoundResult }): ReactNode {
  const router = useRouter();
  const [receipt, setReceipt] = useState<Receipt>();
  useEffect(() => void handIn(result).then(setReceipt), [result]);
  if (!receipt) return <Bar />;
  const { kept, outcome, title = 'This round is for another browser' } = receipt;
  return (
    <MessageScreen title={kept ? titleOf(kept.event) : title}>
      <VerdictLine outcome={outcome} />
      {(kept ? kept.event.isGuest : !receipt.title) && (
        <>
          <p>
            {kept && 'That is only on this device. '}To hand it in, the link has to be opened where the event was made,
            or pasted there under Scores.
          </p>
          <LinkBox link={location.href} />
        </>
      )}
      {kept && (
        <Button
          look={kept.event.isGuest ? 'plain' : 'primary'}
          onClick={() =>
            router.push(eventPath({ id: kept.id, key: result.key }, outcome.held ? 'scores' : 'leaderboard'))
          }
        >
          {outcome.held ? 'Decide now' : 'See the leaderboard'}
        </Button>
      )}
    </MessageScreen>
  );
}
