import type { ReactNode } from 'react';
import { Bar } from '@/app/_shell/Bar';
import { linkContent } from '@/app/_shell/ProblemsScreen';
import shell from '@/app/_shell/shell.module.css';
import type { LinkPayload } from '@/lib/core/links/envelope';
import { describeLead, type Standings } from '@/lib/golf/events/standings';
import { useEventLink } from './event-links-worker';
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

interface LinkProps {
  payload: LinkPayload;
}

function InvitationLink({ payload }: LinkProps): ReactNode {
  const read = useEventLink([payload], (api) => api.invitationIn(payload));
  return linkContent(read, (event) => <Invitation event={event} />);
}

function ResultLink({ payload }: LinkProps): ReactNode {
  const read = useEventLink([payload], (api) => api.resultIn(payload));
  return linkContent(read, (result) => <HandedIn result={result} />);
}

function StandingsLink({ payload }: LinkProps): ReactNode {
  const read = useEventLink([payload], (api) => api.standingsIn(payload));
  return linkContent(read, (standings) => <SentStandings standings={standings} />);
}

export default function EventLink({ payload }: LinkProps): ReactNode {
  if (payload.kind === 'invitation') return <InvitationLink payload={payload} />;
  return payload.kind === 'result' ? <ResultLink payload={payload} /> : <StandingsLink payload={payload} />;
}
