import type { ReactNode } from 'react';
import { useLinks } from '@/app/_shell/links-worker';
import { Sharing } from '@/app/_shell/Sharing';
import { useWork } from '@/app/_store/use-work';
import { saveToFile } from '@/app/_store/work-files';
import type { Workspace } from '@/app/_store/workspace';
import { Button } from '@/app/_ui/Button';
import { Dialog } from '@/app/_ui/Dialog';
import { screensOf } from '@/app/sports';

export default function ShareDialog({ workspace }: { workspace: Workspace }): ReactNode {
  const design = useWork(workspace);
  const { result: link } = useLinks([design], (api) => api.shareLink(design, ''));
  const { ShareChoices } = screensOf(design);
  const [remark] = (link?.ok ? link.warnings : link?.problems) ?? [];
  const isRefused = link?.ok === false;
  return (
    <Dialog title="Share a link">
      {!isRefused && (
        <p>
          The link holds the {!remark && 'whole '}
          {design.kind} as it is now. Whoever opens it gets a copy of their own to play, print or edit.
        </p>
      )}
      {remark && (
        <div className="row warning">
          <span className="grow">{remark.message}</span>
          <Button onClick={() => saveToFile(workspace)}>Save a file</Button>
        </div>
      )}
      {ShareChoices && <ShareChoices id={workspace.id} />}
      {!isRefused && (
        <Sharing
          link={link}
          design={design}
          ifSeveral={`The ${design.kind} is too large for one code that a phone can scan.`}
        />
      )}
    </Dialog>
  );
}
