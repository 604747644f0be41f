'use client';
import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { useWorkspace } from '../_frame/workspace-context';

const GolfPlay = dynamic(() => import('./_golf/GolfPlay'), { ssr: false });
const DartsPlay = dynamic(() => import('./_darts/DartsPlay'), { ssr: false });

export default function PlayPage(): ReactNode {
  const workspace = useWorkspace();
  if (workspace.holds('course')) return <GolfPlay workspace={workspace} />;
  return workspace.holds('board') && <DartsPlay workspace={workspace} />;
}
