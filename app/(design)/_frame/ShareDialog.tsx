import { type ReactNode, useCallback, useMemo } from 'react';
import { Sharing } from '@/app/_shell/Sharing';
import { saveToFile } from '@/app/_store/files';
import { useWork } from '@/app/_store/use-work';
import type { Workspace } from '@/app/_store/workspace';
import { Button } from '@/app/_ui/Button';
import { Dialog } from '@/app/_ui/Dialog';
import { screensOf } from '@/app/sports';
import { fitsCode } from '@/lib/core/drawing/qr-code';
import { type CodeOptions, codesOfLink } from '@/lib/core/links/codes';
import { codesOfDesign, shareLink } from '@/lib/work/share-link';

export default function ShareDialog({ workspace }: { workspace: Workspace }): ReactNode {
  const design = useWork(workspace);
  const link = useMemo(() => shareLink(design, ''), [design]);
  const codesFor = useCallback(
    (options: CodeOptions) => {
      // Compressing is slow, so a link that fits one code is not made again.
      const whole = link.ok && options.address + link.value;
      return whole && fitsCode(whole, options.modules) ? codesOfLink(whole, options) : codesOfDesign(design, options);
    },
    [design, link],
  );
  const { ShareChoices } = screensOf(design);
  const [remark] = link.ok ? link.warnings : link.problems;
  return (
    <Dialog title="Share a link">
      {link.ok && (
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
      {link.ok && (
        <Sharing
          path={link.value}
          codesFor={codesFor}
          ifSeveral={`The ${design.kind} is too large for one code that a phone can scan.`}
        />
      )}
    </Dialog>
  );
}
