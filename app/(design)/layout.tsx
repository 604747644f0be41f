'use client';
import { useSearchParams } from 'next/navigation';
import { type ReactNode, Suspense, useEffect } from 'react';
import { Bar, MessageScreen } from '@/app/_shell/Bar';
import { followId } from '@/app/_shell/follow-id';
import styles from '@/app/_shell/shell.module.css';
import { WorkspaceContext } from '@/app/_shell/workspace-context';
import { STARTER_ID } from '@/app/_store/bundled';
import { openWorkspace } from '@/app/_store/workspaces';
import { Boundary } from '@/app/_ui/Boundary';
import { chooseFontsBy } from '@/app/_ui/fallback-fonts';
import { Warnings } from '@/app/_ui/ProblemsDialog';
import { useLoaded } from '@/app/_ui/use-loaded';
import { cached } from '@/lib/core/cache';
import { describeProblem } from '@/lib/core/file/problem';
import { DesignBar } from './_frame/DesignBar';

let opened = 0;

/** A workspace's id changes when it branches off as a copy, but its screen should stay as it is. */
const screenKeyOf = cached(() => opened++);

function OpenDesign({ children }: { children: ReactNode }): ReactNode {
  const id = useSearchParams().get('id') ?? STARTER_ID;
  const result = useLoaded(openWorkspace, id);
  useEffect(() => (result?.ok ? followId(result.value) : undefined), [result]);
  useEffect(() => (result?.ok ? chooseFontsBy(() => result.value.design) : undefined), [result]);

  if (!result) return <Bar />;
  if (!result.ok) {
    return (
      <MessageScreen title="This design could not be opened">
        <Warnings messages={result.problems.map(describeProblem)} />
      </MessageScreen>
    );
  }
  return (
    <WorkspaceContext value={result.value} key={screenKeyOf(result.value)}>
      <div className={styles.screen}>
        <DesignBar />
        <Boundary name="screen">{children}</Boundary>
      </div>
    </WorkspaceContext>
  );
}

/** The frame of the three screens that work on one design: edit, play and print. */
export default function DesignLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <Suspense fallback={<Bar />}>
      <OpenDesign>{children}</OpenDesign>
    </Suspense>
  );
}
