import { useRouter } from 'next/navigation';
import { type ReactNode, useEffect, useState } from 'react';
import { Bar, MessageScreen } from '@/app/_shell/Bar';
import { addDesign, openWork } from '@/app/_store/workspaces';
import { useLoaded } from '@/app/_ui/use-loaded';
import { titleOf } from '@/lib/core/file/about';
import { unwrap } from '@/lib/core/file/problem';
import type { GolfEvent } from '@/lib/golf/events/event';
import { JoinForm } from './JoinForm';
import { isRoundOf, type Joining, roundStoreOf, startRound } from './joining';
import { findEventId } from './kept-events';
import { roundPath } from './routes';

/** The same link leads back to a round that is under way. */
export function Invitation({ event }: { event: GolfEvent }): ReactNode {
  const router = useRouter();
  const { key } = event;
  const keptId = useLoaded(findEventId, key);
  const [isJoining, setJoining] = useState(false);
  useEffect(() => {
    if (keptId) router.replace(roundPath({ id: keptId, key }));
  }, [router, keptId, key]);
  const join = async (joining: Joining): Promise<void> => {
    setJoining(true);
    // Another tab may have joined while this one waited for a name.
    const id = await findEventId(key);
    const workspace = id ? unwrap(await openWork(id)) : addDesign(event);
    const gameStore = roundStoreOf(workspace);
    await gameStore.loaded;
    if (!isRoundOf(event, gameStore.game)) startRound(gameStore, event, joining);
    router.replace(roundPath({ id: workspace.id, key }));
  };
  if (keptId !== null || isJoining) return <Bar />;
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
