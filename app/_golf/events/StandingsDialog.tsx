import { type ReactNode, useMemo } from 'react';
import { Sharing } from '@/app/_shell/Sharing';
import { Dialog } from '@/app/_ui/Dialog';
import { Alert } from '@/app/_ui/status';
import type { Standings } from '@/lib/golf/events/standings';
import { standingsLink } from '@/lib/golf/sharing/standings-link';

export default function StandingsDialog({ standings }: { standings: Standings }): ReactNode {
  const link = useMemo(() => standingsLink(standings), [standings]);
  return (
    <Dialog title="Send the standings">
      <p>Whoever opens this link sees the names and scores as they are now. When more come in, send a new one.</p>
      {link.ok ? (
        <Sharing path={link.value} ifSeveral="Each player scans all of them with the same phone." />
      ) : (
        <Alert>{link.problems[0].message}</Alert>
      )}
    </Dialog>
  );
}
