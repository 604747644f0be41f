import { useRouter } from 'next/navigation';
import { type ReactNode, useEffect, useState } from 'react';
import { Bar, MessageScreen } from '@/app/_shell/Bar';
import { STORE_FAILURES } from '@/app/_shell/store-failures';
import { failureOf } from '@/app/_store/database';
import { Button } from '@/app/_ui/Button';
import { LinkBox } from '@/app/_ui/LinkBox';
import { titleOf } from '@/lib/core/file/about';
import { countResult, type RoundResult } from '@/lib/golf/events/result';
import { HandInStatusLine } from './HandInStatusLine';
import { failed, type HandInStatus, statusOfResult } from './hand-in-status';
import { eventPath } from './routes';
import { changeEvent, findEvent, type StoredEvent } from './stored-events';

interface HandInReport {
  /** This is the heading if the event cannot take the round. */
  readonly title?: string;
  readonly stored: StoredEvent | null;
  readonly status: HandInStatus;
}

async function handIn(result: RoundResult): Promise<HandInReport> {
  const stored = await findEvent(result.key);
  const about = `This is ${result.name}’s round in “${result.event}”`;
  if (!stored) return { stored, status: failed(`${about}, an event that this browser does not have.`) };
  if (stored.isDeleted)
    return {
      stored: null,
      title: 'This event is deleted',
      status: failed(`${about}, which is among the deleted designs. Restore it, and open this link again.`),
    };
  let status = failed(`${about}, which has just been removed.`);
  await changeEvent(stored, (event) => {
    const counted = countResult(event, result);
    status = statusOfResult(counted, result);
    return counted.event;
  }).catch((error: unknown) => {
    status = failed(`${STORE_FAILURES[failureOf(error)]}, so the round is not counted.`);
  });
  return { stored, status };
}

/** Counts a result as soon as its link is opened. */
export function HandedIn({ result }: { result: RoundResult }): ReactNode {
  const router = useRouter();
  const [report, setReport] = useState<HandInReport>();
  useEffect(() => void handIn(result).then(setReport), [result]);
  if (!report) return <Bar />;
  const { stored, status, title = 'This round is for another browser' } = report;
  return (
    <MessageScreen title={stored ? titleOf(stored.event) : title}>
      <HandInStatusLine status={status} />
      {(stored ? stored.event.isGuest : !report.title) && (
        <>
          <p>
            {stored && 'That is only on this device. '}To hand it in, the link has to be opened where the event was
            made, or pasted there under Scores.
          </p>
          <LinkBox link={location.href} />
        </>
      )}
      {stored && (
        <Button
          look={stored.event.isGuest ? 'plain' : 'primary'}
          onClick={() =>
            router.push(eventPath({ id: stored.id, key: result.key }, status.held ? 'scores' : 'leaderboard'))
          }
        >
          {status.held ? 'Decide now' : 'See the leaderboard'}
        </Button>
      )}
    </MessageScreen>
  );
}
