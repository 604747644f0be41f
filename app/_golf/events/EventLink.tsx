import { type ReactNode, useMemo } from 'react';
import { linkContent } from '@/app/_shell/ProblemsScreen';
import type { LinkPayload } from '@/lib/core/links/envelope';
import { invitationIn, resultIn } from '@/lib/golf/sharing/event-links';
import { standingsIn } from '@/lib/golf/sharing/standings-link';
import { HandedIn } from './HandedIn';
import { Invitation } from './Invitation';
import { SentStandings } from './SentStandings';

function contentOf(payload: LinkPayload): ReactNode {
  if (payload.kind === 'invitation') return linkContent(invitationIn(payload), (event) => <Invitation event={event} />);
  if (payload.kind === 'result') return linkContent(resultIn(payload), (result) => <HandedIn result={result} />);
  return linkContent(standingsIn(payload), (standings) => <SentStandings standings={standings} />);
}

export default function EventLink({ payload }: { payload: LinkPayload }): ReactNode {
  return useMemo(() => contentOf(payload), [payload]);
}
