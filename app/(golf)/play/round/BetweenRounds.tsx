import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { roundStoreOf, startRound } from '@/app/_golf/events/event-round';
import { HandInDialog } from '@/app/_golf/events/HandInDialog';
import { JoinForm } from '@/app/_golf/events/JoinForm';
import { Panel, Panels } from '@/app/_golf/events/panels';
import { eventPath, tourPath } from '@/app/_golf/events/routes';
import type { Workspace } from '@/app/_store/workspace';
import { Button } from '@/app/_ui/Button';
import { Link } from '@/app/_ui/Link';
import { showDialog } from '@/app/_ui/notices';
import { titleOf } from '@/lib/core/file/about';
import type { GolfEvent } from '@/lib/golf/events/event';
import { describeCard } from '@/lib/golf/events/leaderboard';
import { entrantsOf } from '@/lib/golf/events/people';
import { resultOf } from '@/lib/golf/events/result';
import { type EventOrTour, hasScores } from '@/lib/golf/events/tour';

/** Shows the rounds that a guest has to hand in, and the form that starts the next. */
export function BetweenRounds({
  workspace,
  event,
}: {
  workspace: Workspace<EventOrTour>;
  event: GolfEvent;
}): ReactNode {
  const rounds = (event.isGuest ? entrantsOf(event) : []).flatMap(({ name, cards }) =>
    cards.flatMap((card) => (card.round ? { card, result: resultOf(event, name, card.round) } : [])),
  );
  const player = workspace.holds('tour') ? workspace.work.player : '';
  if (player && hasScores(event)) {
    return (
      <Panels>
        <Panel title={titleOf(event)}>
          <p>You have played this event.</p>
          <Link href={tourPath(workspace.id)}>On to the tour’s standings</Link>
        </Panel>
      </Panels>
    );
  }
  return (
    <Panels>
      {rounds.length > 0 && (
        <Panel title="Rounds on this device">
          <ul className="stack">
            {rounds.map(({ card, result }) => (
              <li key={result.id} className="row">
                <span className="grow">
                  <strong>{result.name}</strong>: {describeCard(event, card)}
                </span>
                <Button
                  icon={Send}
                  aria-label={`Hand in ${result.name}’s round`}
                  onClick={() => showDialog(<HandInDialog result={result} isPlaytest={event.isPlaytest} />)}
                >
                  Hand in
                </Button>
              </li>
            ))}
          </ul>
          <Link href={eventPath({ id: workspace.id, key: event.key }, 'leaderboard')}>
            Compare with the chances, and with rounds that friends send you
          </Link>
        </Panel>
      )}
      <Panel title={rounds.length > 0 ? 'Another round' : titleOf(event)}>
        <JoinForm
          event={event}
          player={player}
          onJoin={(choices) => startRound(roundStoreOf(workspace), event, choices)}
        />
      </Panel>
    </Panels>
  );
}
