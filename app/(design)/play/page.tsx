'use client';
import type { ReactNode } from 'react';
import { useWorkspace } from '@/app/_shell/workspace-context';
import { screensOf } from '@/app/sports';

export default function PlayPage(): ReactNode {
  const workspace = useWorkspace();
  const { Play } = screensOf(workspace.work);
  return <Play workspace={workspace} />;
}
