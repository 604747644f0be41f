'use client';
import { type ReactNode, Suspense, useEffect } from 'react';
import { Bar } from '@/app/_shell/Bar';
import { useWorkInAddress } from '@/app/_shell/OpenWork';
import { ProblemsScreen } from '@/app/_shell/ProblemsScreen';
import styles from '@/app/_shell/shell.module.css';
import { WorkspaceContext } from '@/app/_shell/workspace-context';
import { STARTER_ID } from '@/app/_store/bundled';
import { openDesign } from '@/app/_store/workspaces';
import { ErrorBoundary } from '@/app/_ui/ErrorBoundary';
import { chooseFontsBy } from '@/app/_ui/fallback-fonts';
import { serialNumberOf } from '@/lib/core/cache';
import { DesignBar } from './_frame/DesignBar';

function OpenDesign({ children }: { children: ReactNode }): ReactNode {
  const result = useWorkInAddress(openDesign, STARTER_ID);
  useEffect(() => (result?.ok ? chooseFontsBy(() => result.value.work) : undefined), [result]);

  if (!result) return <Bar />;
  if (!result.ok) return <ProblemsScreen title="This design could not be opened" problems={result.problems} />;
  // The key is not the id, because the screen has to stay as it is when the design becomes a copy.
  return (
    <WorkspaceContext value={result.value} key={serialNumberOf(result.value)}>
      <div className={styles.screen}>
        <DesignBar />
        <ErrorBoundary name="screen">{children}</ErrorBoundary>
      </div>
    </WorkspaceContext>
  );
}

/** Draws the frame of the three screens that work on one design: edit, play and print. */
export default function DesignLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <Suspense fallback={<Bar />}>
      <OpenDesign>{children}</OpenDesign>
    </Suspense>
  );
}
