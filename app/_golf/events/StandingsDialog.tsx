import type { ReactNode } from 'react';
import { Sharing } from '@/app/_shell/Sharing';
import { Dialog } from '@/app/_ui/Dialog';
import type { Standings } from '@/lib/golf/events/standings';
import { useEventLink } from './event-links-worker';

export default function StandingsDialog({ standings }: { standings: Standings }): ReactNode {
  const link = useEventLink([standings], (api) => api.standingsLink(standings));
  return (
    <Dialog title="Send the standings">
      <p>Whoever opens this link sees the names and scores as they are now. When more come in, send a new one.</p>
      <Sharing link={link} ifSeveral="Each player scans all of them with the same phone." />
    </Dialog>
  );
}
