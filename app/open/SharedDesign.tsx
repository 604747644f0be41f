import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { LocalRules } from '@/app/_golf/LocalRules';
import { MessageScreen } from '@/app/_shell/Bar';
import { summaryOf } from '@/app/_shell/summary';
import { Thumbnail } from '@/app/_shell/Thumbnail';
import { titleOf } from '@/lib/core/file/about';
import { LONGEST_NOTES } from '@/lib/core/file/limits';
import type { Design } from '@/lib/design/design';
import { rulesOf } from '@/lib/golf/rules/house-rules';
import { SharedChoices } from './SharedChoices';

const Notes = dynamic(() => import('@/app/_shell/Notes'));

export function SharedDesign({ design }: { design: Design }): ReactNode {
  return (
    <MessageScreen title={titleOf(design)}>
      <p className="muted">
        {design.author && `by ${design.author} · `}
        {summaryOf(design)}
      </p>
      <div style={{ alignSelf: 'center' }}>
        <Thumbnail design={design} size={300} />
      </div>
      <SharedChoices design={design} />
      {design.kind === 'course' && <LocalRules rules={rulesOf(design)} />}
      {design.notes.trim() && <Notes text={design.notes.slice(0, LONGEST_NOTES)} />}
      {design.license && <p className="muted">{design.license}</p>}
    </MessageScreen>
  );
}
