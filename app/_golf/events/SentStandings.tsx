import type { ReactNode } from 'react';
import { Bar } from '@/app/_shell/Bar';
import shell from '@/app/_shell/shell.module.css';
import { describeLead, type Standings } from '@/lib/golf/events/standings';
import { Panel, Panels } from './panels';
import { StandingsTable } from './StandingsTable';

export const SentStandings = ({ standings }: { standings: Standings }): ReactNode => (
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
