import { Dices, Plus, X } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { Panel } from '@/app/_golf/events/panels';
import { eventPath, roundPath } from '@/app/_golf/events/routes';
import { askForEvent } from '@/app/_golf/events/start-buttons';
import { WaitingDecisions } from '@/app/_golf/events/WaitingDecisions';
import { removeWithUndo } from '@/app/_store/undo-offers';
import { useWork } from '@/app/_store/use-work';
import type { Workspace } from '@/app/_store/workspace';
import { Button } from '@/app/_ui/Button';
import { TextField } from '@/app/_ui/fields';
import { Link } from '@/app/_ui/Link';
import { titleOf } from '@/lib/core/file/about';
import { LONGEST_NAME } from '@/lib/core/roster/names';
import { count, dotted } from '@/lib/core/words';
import { type GolfEvent, parOf } from '@/lib/golf/events/event';
import { leaderboardOf } from '@/lib/golf/events/leaderboard';
import { nameLeaders } from '@/lib/golf/events/standings';
import { hasScores, MOST_EVENTS, type Tour } from '@/lib/golf/events/tour';

const MOST_NAMED = 2;

function describeState(event: GolfEvent): string {
  const first = nameLeaders(leaderboardOf(event), MOST_NAMED);
  return dotted(count(event.holes.length, 'hole'), `par ${parOf(event)}`, first && `first: ${first}`);
}

export function Calendar({ workspace, children }: { workspace: Workspace<Tour>; children: ReactNode }): ReactNode {
  const router = useRouter();
  const { id } = workspace;
  const { name, events, player } = useWork(workspace);
  const next = player ? events.find((event) => !hasScores(event)) : undefined;
  const remove = (event: GolfEvent): void =>
    removeWithUndo(
      workspace,
      () =>
        workspace.edit('Remove an event', (tour) => ({
          ...tour,
          events: tour.events.filter(({ key }) => key !== event.key),
        })),
      `“${titleOf(event)}” is removed, with its scores.`,
    );
  return (
    <Panel title="Events">
      {children}
      {next && (
        <Button look="primary" icon={Dices} onClick={() => router.push(roundPath({ id, key: next.key }))}>
          Play {titleOf(next)}
        </Button>
      )}
      {!player && (
        <TextField
          label="Name of the tour"
          longest={LONGEST_NAME}
          value={name}
          onChange={(typed) => workspace.edit('Rename the tour', (tour) => ({ ...tour, name: typed }), 'name')}
        />
      )}
      <ol className="stack">
        {events.map((event, index) => (
          <li key={event.key} className="row">
            <strong style={{ width: '1.6em' }}>{index + 1}</strong>
            <div className="grow">
              <Link
                href={eventPath({ id, key: event.key }, hasScores(event) ? 'leaderboard' : player ? 'print' : 'invite')}
              >
                {titleOf(event)}
              </Link>
              <p className="muted">{describeState(event)}</p>
              <WaitingDecisions event={event} place={{ id, key: event.key }} />
            </div>
            {!player && <Button icon={X} label={`Remove ${titleOf(event)}`} onClick={() => remove(event)} />}
          </li>
        ))}
      </ol>
      {player ? (
        <p className="muted">To play an event on paper, open it, print its sheets, and type in your scores.</p>
      ) : (
        <Button
          look={events.length === 0 ? 'primary' : 'plain'}
          icon={Plus}
          disabled={events.length >= MOST_EVENTS}
          onClick={() => askForEvent({ tour: workspace })}
        >
          Add an event
        </Button>
      )}
    </Panel>
  );
}
