import type { ReactNode } from 'react';
import { Sharing } from '@/app/_shell/Sharing';
import { Dialog } from '@/app/_ui/Dialog';
import { accept } from '@/lib/core/file/problem';
import type { RoundResult } from '@/lib/golf/events/result';
import { useEventLink } from './event-links-worker';

export function HandInDialog({ result, isPlaytest }: { result: RoundResult; isPlaytest: boolean }): ReactNode {
  const link = useEventLink([result], async (api) => accept(await api.resultLink(result, '')));
  return (
    <Dialog title={`${result.name}’s round`}>
      <p>
        Send this link to {isPlaytest ? 'the designer' : 'whoever invited you'}, or let them scan the code. Nothing
        reaches them by itself.
      </p>
      <Sharing link={link} ifSeveral="They have to scan every code, or open the link." />
    </Dialog>
  );
}
