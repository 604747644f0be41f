import type { ReactNode } from 'react';
import { Panel, Panels } from '@/app/_golf/events/panels';
import { eventPath } from '@/app/_golf/events/routes';
import { Link } from '@/app/_ui/Link';
import { isCareer } from '@/lib/golf/events/tour';
import { Decisions } from './Decisions';
import type { OpenEvent } from './open-event';
import { ResultCollector } from './ResultCollector';
import { ScoreGrid } from './ScoreGrid';

export function Scores(open: OpenEvent): ReactNode {
  const { event, place, workspace } = open;
  return (
    <Panels>
      <Decisions {...open} />
      {!isCareer(workspace.work) && (
        <Panel title="Rounds from a screen">
          <ResultCollector {...open} />
        </Panel>
      )}
      <Panel title="Cards" isWide>
        {event.entries.length > 0 ? (
          <ScoreGrid {...open} />
        ) : (
          <p className="muted">
            Nobody has handed in a round yet. To type in scores from paper, first{' '}
            <Link href={eventPath(place, 'players')}>add the players</Link>.
          </p>
        )}
      </Panel>
    </Panels>
  );
}
