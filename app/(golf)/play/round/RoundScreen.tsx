import { useRouter, useSearchParams } from 'next/navigation';
import { type ReactNode, useEffect } from 'react';
import { useStore } from 'zustand';
import { isRoundOf, resultOfGame, roundStoreOf } from '@/app/_golf/events/event-round';
import { HandInDialog } from '@/app/_golf/events/HandInDialog';
import { eventPath, roundPath } from '@/app/_golf/events/routes';
import { useFollowMove } from '@/app/_golf/events/use-follow-move';
import { GolfGameScreen } from '@/app/_golf/play/GolfGameScreen';
import { MainAction } from '@/app/_play/Prompt';
import { type PlayActions, PlayContext } from '@/app/_play/play-context';
import { Bar } from '@/app/_shell/Bar';
import { OpenWork } from '@/app/_shell/OpenWork';
import type { GameStore } from '@/app/_store/game-store';
import { useWork } from '@/app/_store/use-work';
import type { Workspace } from '@/app/_store/workspace';
import { notify, offer, showDialog } from '@/app/_ui/notices';
import { titleOf } from '@/lib/core/file/about';
import type { GolfEvent } from '@/lib/golf/events/event';
import { type EventOrTour, eventsIn } from '@/lib/golf/events/tour';
import type { GolfRecord } from '@/lib/golf/rules/saved-game';
import { BetweenRounds } from './BetweenRounds';
import { isOver, useCountRound } from './use-count-round';

interface RoundProps {
  workspace: Workspace<EventOrTour>;
  event: GolfEvent;
}

function HandIn({ workspace, event }: RoundProps): ReactNode {
  const router = useRouter();
  const gameStore = roundStoreOf(workspace);
  if (!event.isGuest)
    return (
      <MainAction
        label="See the leaderboard"
        run={() => router.push(eventPath({ id: workspace.id, key: event.key }, 'leaderboard'))}
      />
    );
  const handIn = (): void => {
    const result = resultOfGame(event, gameStore.game as GolfRecord);
    gameStore.start(null);
    showDialog(<HandInDialog result={result} isPlaytest={event.isPlaytest} />);
  };
  return <MainAction label="Hand in the round" run={handIn} />;
}

function leaveRound(gameStore: GameStore): void {
  const left = gameStore.game as GolfRecord;
  gameStore.start(null);
  if (!isOver(left))
    offer('You left the round before its end, so it does not count.', {
      label: 'Go back to it',
      run: () => gameStore.start(left),
    });
}

function Round({ workspace }: Pick<RoundProps, 'workspace'>): ReactNode {
  const asked = useSearchParams().get('key');
  const events = eventsIn(useWork(workspace));
  const gameStore = roundStoreOf(workspace);
  const gameNumber = useStore(gameStore.store, (state) => state.gameNumber);
  const isReady = useCountRound(workspace);
  const { game } = gameStore;
  const underWay = events.find((event) => isRoundOf(event, game));
  const event = underWay ?? events.find(({ key }) => key === asked) ?? events[0];
  useFollowMove(workspace, event?.key, roundPath);
  const inTheWay = isReady && asked && underWay && underWay.key !== asked && titleOf(underWay);
  useEffect(() => {
    if (inTheWay) notify(`A round of “${inTheWay}” is under way here. Finish it or leave it first.`);
  }, [inTheWay]);
  if (!isReady || !event) return <Bar />;
  const actions: PlayActions = {
    gameStore,
    isPlaytest: false,
    leave: () => leaveRound(gameStore),
    again: () => leaveRound(gameStore),
    handIn: <HandIn workspace={workspace} event={event} />,
  };
  return (
    <>
      <Bar title={titleOf(event)} />
      {underWay ? (
        <PlayContext key={gameNumber} value={actions}>
          <GolfGameScreen record={game as GolfRecord} />
        </PlayContext>
      ) : (
        <BetweenRounds workspace={workspace} event={event} />
      )}
    </>
  );
}

export default function RoundScreen(): ReactNode {
  return <OpenWork kinds={['event', 'tour']}>{(workspace) => <Round workspace={workspace} />}</OpenWork>;
}
