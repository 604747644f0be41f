import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { MessageScreen } from '@/app/_shell/Bar';
import { Thumbnail } from '@/app/_shell/Thumbnail';
import { screensOf } from '@/app/sports';
import { titleOf } from '@/lib/core/file/about';
import { LONGEST_NOTES } from '@/lib/core/file/limits';
import type { Design } from '@/lib/work/sports';
import { summaryOf } from '@/lib/work/work';
import { SharedChoices } from './SharedChoices';

const Notes = dynamic(() => import('@/app/_shell/Notes'));

export function SharedDesign({ design }: { design: Design }): ReactNode {
  const { Details } = screensOf(design);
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
      {Details && <Details design={design} />}
      {design.notes.trim() && <Notes text={design.notes.slice(0, LONGEST_NOTES)} />}
      {design.license && <p className="muted">{design.license}</p>}
    </MessageScreen>
  );
}
