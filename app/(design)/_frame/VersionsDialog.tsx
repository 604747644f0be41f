import { type ReactNode, useCallback } from 'react';
import { formatTime, summaryOf } from '@/app/_shell/summary';
import { Thumbnail } from '@/app/_shell/Thumbnail';
import { offerToReverse } from '@/app/_store/reversal';
import { listVersions } from '@/app/_store/versions';
import type { Workspace } from '@/app/_store/workspace';
import { checkpoint } from '@/app/_store/workspaces';
import { Button } from '@/app/_ui/Button';
import { Dialog } from '@/app/_ui/Dialog';
import { closeDialog } from '@/app/_ui/notices';
import { useLoaded } from '@/app/_ui/use-loaded';
import type { Design } from '@/lib/design/design';
import { isDesign, parseWork } from '@/lib/design/work';

async function readVersions(id: string): Promise<{ savedAt: number; design: Design }[]> {
  const records = await listVersions(id).catch(() => []);
  return records.flatMap(({ savedAt, text }) => {
    const read = parseWork(text);
    return read.ok && isDesign(read.value) ? [{ savedAt, design: read.value }] : [];
  });
}

export function VersionsDialog({ workspace }: { workspace: Workspace }): ReactNode {
  const versions = useLoaded(useCallback(() => readVersions(workspace.id), [workspace]));
  const restore = async (design: Design): Promise<void> => {
    await checkpoint(workspace);
    workspace.replace('Restore a version', design);
    closeDialog();
    offerToReverse(workspace, 'The earlier version is back.');
  };
  return (
    <Dialog title="Earlier versions" onClose={closeDialog}>
      <p className="muted">
        {versions?.length === 0 && 'There are none yet. '}A version is kept when you start editing, and every two
        minutes while you work.
      </p>
      <ul className="stack">
        {versions?.map(({ savedAt, design }) => (
          <li key={savedAt} className="row">
            <Thumbnail design={design} size={64} />
            <span className="grow">
              {formatTime(savedAt)}
              <p className="muted ellipsis">
                {design.name} · {summaryOf(design)}
              </p>
            </span>
            <Button onClick={() => restore(design)}>Restore</Button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
