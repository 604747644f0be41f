import { useSearchParams } from 'next/navigation';
import { type ReactNode, useEffect } from 'react';
import type { Workspace } from '@/app/_store/workspace';
import { openWork } from '@/app/_store/workspaces';
import { useLoaded } from '@/app/_ui/use-loaded';
import type { Result } from '@/lib/core/file/problem';
import type { Work } from '@/lib/work/work';
import { Bar, MessageScreen } from './Bar';
import styles from './shell.module.css';

/** Opens the work that the address names, and keeps the address pointing at it when it becomes a copy. */
export function useWorkInAddress<T extends Work>(
  open: (id: string) => Promise<Result<Workspace<T>>>,
  defaultId = '',
): Result<Workspace<T>> | undefined {
  const opened = useLoaded(open, useSearchParams().get('id') ?? defaultId);
  useEffect(() => {
    if (!opened?.ok) return;
    return opened.value.store.subscribe(({ id }, before) => {
      if (id === before.id) return;
      const address = new URL(location.href);
      address.searchParams.set('id', id);
      history.replaceState(null, '', address);
    });
  }, [opened]);
  return opened;
}

const NoSuchWork = ({ kind }: { kind: Work['kind'] }): ReactNode => (
  <MessageScreen title={`This ${kind} could not be opened`}>
    <p>This browser has no such {kind}. It was deleted, or made in another browser: a backup brings it over.</p>
  </MessageScreen>
);

interface OpenWorkProps<Kind extends Work['kind']> {
  /** The first kind names what the screen is for. */
  kinds: readonly Kind[];
  children: (workspace: Workspace<Extract<Work, { kind: Kind }>>) => ReactNode;
}

/** Shows a screen for the work that the address names. */
export function OpenWork<Kind extends Work['kind']>({ kinds, children }: OpenWorkProps<Kind>): ReactNode {
  const opened = useWorkInAddress(openWork);
  if (!opened) return <Bar />;
  if (!opened.ok || !opened.value.holds(...kinds)) return <NoSuchWork kind={kinds[0]} />;
  return <div className={styles.screen}>{children(opened.value)}</div>;
}
