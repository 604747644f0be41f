import { usePathname, useSearchParams } from 'next/navigation';
import { type ComponentProps, type ReactNode, useEffect } from 'react';
import { useStore } from 'zustand';
import type { SaveStatus, Workspace } from '@/app/_store/workspace';
import { CommandButtons } from '@/app/_ui/Button';
import type { Command } from '@/app/_ui/commands';
import { titleOf } from '@/lib/core/file/about';
import type { Work } from '@/lib/work/work';
import { Bar } from './Bar';
import styles from './shell.module.css';

const STATUS_TEXT: Record<SaveStatus, string> = {
  bundled: 'Edits go to a copy',
  saving: 'Saving…',
  saved: 'Saved in this browser',
  deleted: 'Deleted',
  destroyed: 'Not saved',
  full: 'Not saved',
  blocked: 'Not saved',
};

interface WorkBarProps extends Omit<ComponentProps<typeof Bar>, 'end'> {
  workspace: Workspace<Work>;
  commands: readonly Command[];
}

/** Shows the title of the open work, here and on the browser's tab, and says whether the work is saved. */
export function WorkBar({ workspace, commands, title: given, ...parts }: WorkBarProps): ReactNode {
  const status = useStore(workspace.store, (state) => state.status);
  const title = useStore(workspace.store, (state) => given ?? titleOf(state.history.present));
  const [pathname, query] = [usePathname(), useSearchParams()];
  // biome-ignore lint/correctness/useExhaustiveDependencies: Next resets the title on each navigation.
  useEffect(() => {
    document.title = `${title} · Hexlinks`;
  }, [title, pathname, query]);

  const end = (
    <>
      <span className={`muted ${styles.wideOnly}`} data-testid="save-status">
        {STATUS_TEXT[status]}
      </span>
      <CommandButtons commands={commands} />
    </>
  );
  return <Bar title={title} end={end} {...parts} />;
}
