'use client';
import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { useWorkspace } from '@/app/_shell/workspace-context';

const CourseEditor = dynamic(() => import('@/app/_golf/edit/CourseEditor'), { ssr: false });
const BoardEditor = dynamic(() => import('@/app/_darts/edit/BoardEditor'), { ssr: false });

export default function EditPage(): ReactNode {
  const workspace = useWorkspace();
  if (workspace.holds('course')) return <CourseEditor workspace={workspace} />;
  return workspace.holds('board') && <BoardEditor workspace={workspace} />;
}
