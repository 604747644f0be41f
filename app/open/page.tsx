'use client';
import { Dices, Pencil, Printer } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useMemo, useSyncExternalStore } from 'react';
import { LocalRules } from '@/app/_golf/LocalRules';
import { Bar, MessageScreen } from '@/app/_shell/Bar';
import { openDesign } from '@/app/_shell/open-file';
import { summaryOf } from '@/app/_shell/summary';
import { Thumbnail } from '@/app/_shell/Thumbnail';
import { Button } from '@/app/_ui/Button';
import { Warnings } from '@/app/_ui/ProblemsDialog';
import { titleOf } from '@/lib/core/file/about';
import { describeProblem } from '@/lib/core/file/problem';
import { parseShareLink } from '@/lib/design/link';
import { rulesOf } from '@/lib/golf/rules/house-rules';

function watchFragment(onChange: () => void): () => void {
  window.addEventListener('hashchange', onChange);
  return () => window.removeEventListener('hashchange', onChange);
}

/** Where a share link leads. */
export default function OpenPage(): ReactNode {
  const router = useRouter();
  const fragment = useSyncExternalStore(
    watchFragment,
    () => location.hash,
    () => null,
  );
  const read = useMemo(() => (fragment === null ? null : parseShareLink(fragment)), [fragment]);
  if (!read) return <Bar />;
  if (!read.ok) {
    return (
      <MessageScreen title="This link could not be opened">
        <Warnings messages={read.problems.map(describeProblem)} />
      </MessageScreen>
    );
  }
  const design = read.value;
  return (
    <MessageScreen title={titleOf(design)}>
      <p className="muted">
        {design.author && `by ${design.author} · `}
        {summaryOf(design)}
      </p>
      <div style={{ alignSelf: 'center' }}>
        <Thumbnail design={design} size={300} />
      </div>
      <p>This {design.kind} was shared with you. You get a copy of your own.</p>
      <div className="row wrap">
        <Button look="primary" icon={Dices} onClick={() => openDesign(router, design, 'play')}>
          Play
        </Button>
        <Button icon={Printer} onClick={() => openDesign(router, design, 'print')}>
          Print
        </Button>
        <Button icon={Pencil} onClick={() => openDesign(router, design, 'edit')}>
          Design
        </Button>
      </div>
      {design.kind === 'course' && <LocalRules rules={rulesOf(design)} />}
    </MessageScreen>
  );
}
