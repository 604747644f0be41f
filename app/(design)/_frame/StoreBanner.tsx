import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { modeAt, pathTo } from '@/app/_shell/routes';
import { STORE_FAILURES } from '@/app/_shell/store-failures';
import { saveCommand } from '@/app/_shell/work-commands';
import { useWorkspace } from '@/app/_shell/workspace-context';
import { findCopy } from '@/app/_store/own-copies';
import { revive } from '@/app/_store/workspaces';
import { Button, CommandButton } from '@/app/_ui/Button';
import { Link } from '@/app/_ui/Link';
import { useLoaded } from '@/app/_ui/use-loaded';

function EarlierCopy({ of }: { of: string }): ReactNode {
  const copy = useLoaded(findCopy, of);
  return (
    copy && (
      <p className="warning">
        This is the original, and you already have a copy of your own. An edit here makes another.{' '}
        <Link href={pathTo('edit', copy)}>Go on with your copy</Link>
      </p>
    )
  );
}

/** Says so whenever the browser's store does not hold the design on screen. */
export function StoreBanner(): ReactNode {
  const workspace = useWorkspace();
  const status = useStore(workspace.store, (state) => state.status);
  const isEditing = modeAt(usePathname()) === 'edit';
  if (status === 'bundled') return isEditing && <EarlierCopy of={workspace.id} />;
  if (status === 'saving' || status === 'saved') return null;
  return (
    <div className="row warning" role="alert">
      {status === 'deleted' || status === 'destroyed' ? (
        <>
          <span className="grow">
            {status === 'deleted'
              ? 'This design is deleted.'
              : 'This design was deleted forever. Only this tab still has it.'}{' '}
            Any edit brings it back.
          </span>
          <Button look="primary" onClick={() => revive(workspace)}>
            Keep it
          </Button>
        </>
      ) : (
        <>
          <span className="grow">
            {STORE_FAILURES[status]}, so your changes are not being saved. Save a file to keep them.
          </span>
          <CommandButton command={saveCommand(workspace)} withText look="primary" />
        </>
      )}
    </div>
  );
}
