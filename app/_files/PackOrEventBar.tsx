import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { STORE_FAILURES } from '@/app/_shell/store-failures';
import { WorkBar } from '@/app/_shell/WorkBar';
import { saveCommand, useHistoryCommands, versionsCommand } from '@/app/_shell/work-commands';
import type { Workspace } from '@/app/_store/workspace';
import { useShortcuts } from '@/app/_ui/commands';
import { Alert } from '@/app/_ui/status';
import { EVENT_KINDS, type Work } from '@/lib/work/work';
import { openCommand } from './library-commands';

interface PackOrEventBarProps {
  workspace: Workspace<Work>;
  title?: string;
  /** This link leads from an event to its tour. */
  back?: ReactNode;
}

export function PackOrEventBar({ workspace, title, back }: PackOrEventBarProps): ReactNode {
  const status = useStore(workspace.store, (state) => state.status);
  const { kind } = workspace.work;
  const save = workspace.holds(...EVENT_KINDS) ? [saveCommand(workspace)] : [];
  const commands = [...useHistoryCommands(workspace), versionsCommand(workspace), ...save];
  useShortcuts([...commands, openCommand(useRouter())]);

  return (
    <>
      <WorkBar workspace={workspace} title={title} start={back} commands={commands} />
      {workspace.failure && (
        <Alert>
          {STORE_FAILURES[workspace.failure]}, so this {kind} is not being saved.
        </Alert>
      )}
      {status === 'deleted' && <Alert>This {kind} is deleted. Any change brings it back.</Alert>}
    </>
  );
}
