import { type ReactNode, useMemo } from 'react';
import { Bar } from '@/app/_shell/Bar';
import { linkContent } from '@/app/_shell/ProblemsScreen';
import shell from '@/app/_shell/shell.module.css';
import type { LinkPayload } from '@/lib/core/links/envelope';
import { describeLead, type Standings } from '@/lib/golf/events/standings';
import { invitationIn, resultIn } from '@/lib/golf/sharing/event-links';
import { standingsIn } from '@/lib/golf/sharing/standings-link';
import { HandedIn } from './HandedIn';
import { Invitation } from './Invitation';
import { Panel, Panels } from './panels';
import { StandingsTable } from './StandingsTable';

const SentStandings = ({ standings }: { standings: Standings }): ReactNode => (
  <div className={shell.screen}>
    <Bar title={standings.title} />
    <Panels>
      <Panel title={describeLead(standings)} isWide>
        <StandingsTable standings={standings} />
        <p className="muted">These are the standings as they were when the link was made.</p>
      </Panel>
    </Panels>
  </div>
);

function contentOf(payload: LinkPayload): ReactNode {
  if (payload.kind === 'invitation') return linkContent(invitationIn(payload), (event) => <Invitation event={event} />);
  if (payload.kind === 'result') return linkContent(resultIn(payload), (result) => <HandedIn result={result} />);
  return linkContent(standingsIn(payload), (standings) => <SentStandings standings={standings} />);
}

export default function EventLink({ payload }: { payload: LinkPayload }): ReactNode {
  return useMemo(() => contentOf(payload), [payload]);
}
