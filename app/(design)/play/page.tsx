'use client';
import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { useWorkspace } from '@/app/_shell/workspace-context';

const GolfPlay = dynamic(() => import('@/app/_golf/play/GolfPlay'), { ssr: false });
const DartsPlay = dynamic(() => import('@/app/_darts/play/DartsPlay'), { ssr: false });

export default function PlayPage(): ReactNode {
  const workspace = useWorkspace();
  if (workspace.holds('course')) return <GolfPlay workspace={workspace} />;
  return workspace.holds('board') && <DartsPlay workspace={workspace} />;
}
