'use client';
import { type ReactNode, useMemo, useSyncExternalStore } from 'react';
import { HandedIn } from '@/app/_golf/events/HandedIn';
import { Invitation } from '@/app/_golf/events/Invitation';
import { SentStandings } from '@/app/_golf/events/SentStandings';
import { Bar, MessageScreen } from '@/app/_shell/Bar';
import { describeMissing, gathered } from '@/app/_shell/gathered-parts';
import { Warnings } from '@/app/_ui/ProblemsDialog';
import { describeProblem, type Result } from '@/lib/core/file/problem';
import { firstPayloadIn, type LinkPayload } from '@/lib/core/links/envelope';
import { designIn } from '@/lib/design/share-link';
import { invitationIn, resultIn } from '@/lib/golf/sharing/event-links';
import { standingsIn } from '@/lib/golf/sharing/standings-link';
import { SharedDesign } from './SharedDesign';

function watchFragment(onChange: () => void): () => void {
  window.addEventListener('hashchange', onChange);
  return () => window.removeEventListener('hashchange', onChange);
}

function shown<T>(read: Result<T>, show: (value: T) => ReactNode): ReactNode {
  if (read.ok) return show(read.value);
  return (
    <MessageScreen title="This link could not be opened">
      <Warnings messages={read.problems.map(describeProblem)} />
    </MessageScreen>
  );
}

function contentOf(payload: LinkPayload): ReactNode {
  if (payload.kind === 'invitation') return shown(invitationIn(payload), (event) => <Invitation event={event} />);
  if (payload.kind === 'result') return shown(resultIn(payload), (result) => <HandedIn result={result} />);
  if (payload.kind === 'standings')
    return shown(standingsIn(payload), (standings) => <SentStandings standings={standings} />);
  return shown(designIn(payload), (design) => <SharedDesign design={design} />);
}

function OpenLink({ fragment }: { fragment: string }): ReactNode {
  return useMemo(() => {
    const payload = gathered(firstPayloadIn(fragment));
    if (!Array.isArray(payload)) return shown(payload, contentOf);
    return (
      <MessageScreen title="Keep scanning">
        <p>{describeMissing(payload)}</p>
      </MessageScreen>
    );
  }, [fragment]);
}

/** Where every link leads. */
export default function OpenPage(): ReactNode {
  const fragment = useSyncExternalStore(
    watchFragment,
    () => location.hash,
    () => null,
  );
  return fragment === null ? <Bar /> : <OpenLink key={fragment} fragment={fragment} />;
}
