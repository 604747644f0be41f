'use client';
import { type ReactNode, useMemo, useSyncExternalStore } from 'react';
import { Bar, MessageScreen } from '@/app/_shell/Bar';
import { useLinks } from '@/app/_shell/links-worker';
import { linkContent } from '@/app/_shell/ProblemsScreen';
import { describeMissing, joinScannedParts } from '@/app/_shell/scanned-parts';
import { ALL_EVENT_SCREENS } from '@/app/sports';
import { firstPayloadIn, type LinkPayload } from '@/lib/core/links/envelope';
import { SharedDesign } from './SharedDesign';

function watchFragment(onChange: () => void): () => void {
  window.addEventListener('hashchange', onChange);
  return () => window.removeEventListener('hashchange', onChange);
}

function DesignLink({ payload }: { payload: LinkPayload }): ReactNode {
  const { result } = useLinks([payload], (api) => api.designIn(payload));
  return linkContent(result, (design) => <SharedDesign design={design} />);
}

function contentOf(payload: LinkPayload): ReactNode {
  const Page = ALL_EVENT_SCREENS.find(({ links }) => links.kinds.includes(payload.kind))?.links.Page ?? DesignLink;
  return <Page payload={payload} />;
}

function OpenLink({ fragment }: { fragment: string }): ReactNode {
  return useMemo(() => {
    const payload = joinScannedParts(firstPayloadIn(fragment));
    if (!Array.isArray(payload)) return linkContent(payload, contentOf);
    return (
      <MessageScreen title="Keep scanning">
        <p>{describeMissing(payload)}</p>
      </MessageScreen>
    );
  }, [fragment]);
}

/** Every link leads to this page. */
export default function OpenPage(): ReactNode {
  const fragment = useSyncExternalStore(
    watchFragment,
    () => location.hash,
    () => null,
  );
  return fragment === null ? <Bar /> : <OpenLink key={fragment} fragment={fragment} />;
}
