import { Send } from 'lucide-react';
import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { Button } from '@/app/_ui/Button';
import { showDialog } from '@/app/_ui/notices';
import type { Standings } from '@/lib/golf/events/standings';

const StandingsDialog = dynamic(() => import('./StandingsDialog'));

export const SendStandings = ({ standings }: { standings: Standings }): ReactNode => (
  <Button icon={Send} onClick={() => showDialog(<StandingsDialog standings={standings} />)}>
    Send the standings
  </Button>
);
