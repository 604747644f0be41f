'use client';
import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { useWorkspace } from '../workspace-context';

const GolfPlay = dynamic(() => import('./_golf/GolfPlay'), { ssr: false });

export default function PlayPage(): ReactNode {
  const workspace = useWorkspace();
  return workspace.holds('course') && <GolfPlay workspace={workspace} />;
}
