'use client';
import { type ReactNode, useMemo, useSyncExternalStore } from 'react';
import { HandedIn } from '@/app/_golf/events/HandedIn';
import { Invitation } from '@/app/_golf/events/Invitation';
import { SentStandings } from '@/app/_golf/events/SentStandings';
import { Bar, MessageScreen } from '@/app/_shell/Bar';
import { describeMissing, gathered } from '@/app/_shell/gathered-parts';
import { Warnings } from '@/app/_ui/ProblemsDialog';
import { describeProblem, type Result } from '@/lib/core/file/problem';
import { firstParcelIn, type Parcel } from '@/lib/core/links/envelope';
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

function contentOf(parcel: Parcel): ReactNode {
  if (parcel.kind === 'invitation') return shown(invitationIn(parcel), (event) => <Invitation event={event} />);
  if (parcel.kind === 'result') return shown(resultIn(parcel), (result) => <HandedIn result={result} />);
  if (parcel.kind === 'standings')
    return shown(standingsIn(parcel), (standings) => <SentStandings standings={standings} />);
  return shown(designIn(parcel), (design) => <SharedDesign design={design} />);
}

function OpenLink({ fragment }: { fragment: string }): ReactNode {
  return useMemo(() => {
    const parcel = gathered(firstParcelIn(fragment));
    if (!Array.isArray(parcel)) return shown(parcel, contentOf);
    return (
      <MessageScreen title="Keep scanning">
        <p>{describeMissing(parcel)}</p>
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
