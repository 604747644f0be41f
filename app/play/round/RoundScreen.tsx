import { useRouter, useSearchParams } from 'next/navigation';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useStore } from 'zustand';
import { HandInDialog } from '@/app/_events/HandInDialog';
import { isRoundOf, resultOfGame, roundKeeperOf } from '@/app/_events/joining';
import { Bar } from '@/app/_shell/Bar';
import { OpenWork } from '@/app/_shell/OpenWork';
import { eventPath } from '@/app/_shell/routes';
import shell from '@/app/_shell/shell.module.css';
import type { GameKeeper } from '@/app/_store/game-keeper';
import { useDesign } from '@/app/_store/use-design';
import type { Workspace } from '@/app/_store/workspace';
import { notify, offer, showDialog } from '@/app/_ui/notices';
import { GolfGame } from '@/app/(design)/play/_golf/GolfGame';
import { MainAction } from '@/app/(design)/play/Prompt';
import { type PlayActions, PlayContext } from '@/app/(design)/play/play-context';
import { titleOf } from '@/lib/core/file/about';
import type { GolfEvent } from '@/lib/golf/events/event';
import { withOwnRound } from '@/lib/golf/events/result';
import { eventsIn, type Fixture, withEvent } from '@/lib/golf/events/tour';
import { answerGame, needOf, startGame } from '@/lib/golf/rules/game';
import type { GolfRecord } from '@/lib/golf/rules/saved-game';
import { Clubhouse } from './Clubhouse';

const isOver = ({ design, setup, answers }: GolfRecord): boolean =>
  needOf(answers.reduce(answerGame, startGame(design, setup))).kind === 'nothing';

interface RoundProps {
  workspace: Workspace<Fixture>;
  event: GolfEvent;
}

/** Counts the finished round on this device, and leads on. */
function HandIn({ workspace, event }: RoundProps): ReactNode {
  const router = useRouter();
  const keeper = roundKeeperOf(workspace);
  const [result] = useState(() => resultOfGame(event, keeper.game as GolfRecord));
  useEffect(
    () =>
      workspace.edit('Count a round', (fixture) =>
        withEvent(fixture, result.key, (each) => withOwnRound(each, result)),
      ),
    [workspace, result],
  );
  if (!event.isGuest)
    return (
      <MainAction
        label="See the leaderboard"
        run={() => router.push(eventPath({ id: workspace.id, key: event.key }, 'leaderboard'))}
      />
    );
  const handIn = (): void => {
    keeper.start(null);
    showDialog(<HandInDialog result={result} isPlaytest={event.isPlaytest} />);
  };
  return <MainAction label="Hand in the round" run={handIn} />;
}

function leaveRound(keeper: GameKeeper): void {
  const left = keeper.game as GolfRecord;
  keeper.start(null);
  if (!isOver(left))
    offer('You left the round before its end, so it does not count.', {
      label: 'Go back to it',
      run: () => keeper.start(left),
    });
}

function Round({ workspace }: Pick<RoundProps, 'workspace'>): ReactNode {
  const asked = useSearchParams().get('key');
  const events = eventsIn(useDesign(workspace));
  const keeper = roundKeeperOf(workspace);
  const sitting = useStore(keeper.store, (kept) => kept.sitting);
  const [isReady, setReady] = useState(false);
  const { game } = keeper;
  const underWay = events.find((event) => isRoundOf(event, game));
  // A round that was over and counted at the last visit makes way for the next.
  const clearSlot = useEffectEvent(() => {
    const played = events.find((event) => isRoundOf(event, keeper.game));
    const { id } = played ? resultOfGame(played, keeper.game as GolfRecord) : { id: null };
    if (played?.entrants.some(({ round }) => round?.id === id) && isOver(keeper.game as GolfRecord)) keeper.start(null);
    else if (played && asked && played.key !== asked)
      notify(`A round of “${titleOf(played)}” is under way here. Finish it or leave it first.`);
    setReady(true);
  });
  useEffect(() => void keeper.loaded.then(clearSlot), [keeper]);
  const event = underWay ?? events.find(({ key }) => key === asked) ?? events[0];
  if (!isReady || !event) return <Bar />;
  const actions: PlayActions = {
    keeper,
    isPlaytest: false,
    leave: () => leaveRound(keeper),
    again: () => leaveRound(keeper),
    handIn: <HandIn workspace={workspace} event={event} />,
  };
  return (
    <>
      <Bar start={<h1 className={`ellipsis ${shell.title}`}>{titleOf(event)}</h1>} />
      {underWay ? (
        <PlayContext key={sitting} value={actions}>
          <GolfGame record={game as GolfRecord} />
        </PlayContext>
      ) : (
        <Clubhouse workspace={workspace} event={event} />
      )}
    </>
  );
}

export default function RoundScreen(): ReactNode {
  return <OpenWork kinds={['event', 'tour']}>{(workspace) => <Round workspace={workspace} />}</OpenWork>;
}
