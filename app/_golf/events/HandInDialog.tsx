import { type ReactNode, useMemo } from 'react';
import { Sharing } from '@/app/_shell/Sharing';
import { Dialog } from '@/app/_ui/Dialog';
import type { RoundResult } from '@/lib/golf/events/result';
import { resultLink } from '@/lib/golf/sharing/event-links';

export function HandInDialog({ result, isPlaytest }: { result: RoundResult; isPlaytest: boolean }): ReactNode {
  const path = useMemo(() => resultLink(result, ''), [result]);
  return (
    <Dialog title={`${result.name}’s round`}>
      <p>
        Send this link to {isPlaytest ? 'the designer' : 'whoever invited you'}, or let them scan the code. Nothing
        reaches them by itself.
      </p>
      <Sharing path={path} ifSeveral="They have to scan every code, or open the link." />
    </Dialog>
  );
}
