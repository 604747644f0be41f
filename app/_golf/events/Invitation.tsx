import { useRouter } from 'next/navigation';
import { type ReactNode, useEffect, useState } from 'react';
import { Bar, MessageScreen } from '@/app/_shell/Bar';
import { addWork, openWork } from '@/app/_store/workspaces';
import { useLoaded } from '@/app/_ui/use-loaded';
import { titleOf } from '@/lib/core/file/about';
import { unwrap } from '@/lib/core/file/problem';
import type { GolfEvent } from '@/lib/golf/events/event';
import { isRoundOf, type JoinChoices, roundStoreOf, startRound } from './event-round';
import { JoinForm } from './JoinForm';
import { roundPath } from './routes';
import { findEventId } from './stored-events';

/** The same link leads back to a round that is under way. */
export function Invitation({ event }: { event: GolfEvent }): ReactNode {
  const router = useRouter();
  const { key } = event;
  const storedId = useLoaded(findEventId, key);
  const [isJoining, setJoining] = useState(false);
  useEffect(() => {
    if (storedId) router.replace(roundPath({ id: storedId, key }));
  }, [router, storedId, key]);
  const join = async (choices: JoinChoices): Promise<void> => {
    setJoining(true);
    // Another tab may have joined while this one waited for a name.
    const id = await findEventId(key);
    const workspace = id ? unwrap(await openWork(id)) : addWork(event);
    const gameStore = roundStoreOf(workspace);
    await gameStore.loaded;
    if (!isRoundOf(event, gameStore.game)) startRound(gameStore, event, choices);
    router.replace(roundPath({ id: workspace.id, key }));
  };
  if (storedId !== null || isJoining) return <Bar />;
  return (
    <MessageScreen title={titleOf(event)}>
      <p>
        {event.isPlaytest
          ? 'The designer would like to see how you play this course.'
          : 'You are invited to a round of dice golf.'}{' '}
        At the end you get a link to hand back.
      </p>
      <JoinForm event={event} onJoin={join} />
    </MessageScreen>
  );
}
