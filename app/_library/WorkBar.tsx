import { Save } from 'lucide-react';
import { useRouter, useSearchParams } from 'next/navigation';
import { type ReactNode, useEffect } from 'react';
import { useStore } from 'zustand';
import { Bar } from '@/app/_shell/Bar';
import { useHistoryCommands } from '@/app/_shell/history-commands';
import { STATUS_TEXT } from '@/app/_shell/save-status';
import styles from '@/app/_shell/shell.module.css';
import { STORE_FAILURES } from '@/app/_shell/store-failures';
import { versionsCommand } from '@/app/_shell/versions-command';
import { saveToFile } from '@/app/_store/files';
import type { Workspace } from '@/app/_store/workspace';
import { CommandButton } from '@/app/_ui/Button';
import { type Command, useShortcuts } from '@/app/_ui/commands';
import { Alert } from '@/app/_ui/status';
import { titleOf } from '@/lib/core/file/about';
import { EVENT_KINDS, type Work } from '@/lib/design/work';
import { openCommand } from './library-commands';

/** The bar of a pack, an event or a tour. `back` leads to what it is a part of. */
export function WorkBar({
  workspace,
  title: own,
  back,
}: {
  workspace: Workspace<Work>;
  title?: string;
  back?: ReactNode;
}): ReactNode {
  const status = useStore(workspace.store, (state) => state.status);
  const title = useStore(workspace.store, (state) => own ?? titleOf(state.history.present));
  const query = useSearchParams();
  const { kind } = workspace.design;
  const save: Command[] = workspace.holds(...EVENT_KINDS)
    ? [{ id: 'save', label: 'Save a file', icon: Save, keys: ['mod+s'], run: () => void saveToFile(workspace) }]
    : [];
  const commands = [...useHistoryCommands(workspace), versionsCommand(workspace), ...save];
  useShortcuts([...commands, openCommand(useRouter())]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: Next resets the title on each navigation.
  useEffect(() => {
    document.title = `${title} · Hexlinks`;
  }, [title, query]);
  return (
    <>
      <Bar
        start={
          <>
            {back}
            <h1 className={`ellipsis ${styles.title}`}>{title}</h1>
          </>
        }
        end={
          <>
            <span className={`muted ${styles.wideOnly}`} data-testid="save-status">
              {STATUS_TEXT[status]}
            </span>
            {commands.map((command) => (
              <CommandButton key={command.id} command={command} />
            ))}
          </>
        }
      />
      {workspace.failure && (
        <Alert>
          {STORE_FAILURES[workspace.failure]}, so this {kind} is not being saved.
        </Alert>
      )}
      {status === 'deleted' && <Alert>This {kind} is deleted. Any change brings it back.</Alert>}
    </>
  );
}
