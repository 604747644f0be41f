'use client';
import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { useWorkspace } from '../_frame/workspace-context';

const CourseEditor = dynamic(() => import('./_golf/CourseEditor'), { ssr: false });
const BoardEditor = dynamic(() => import('./_darts/BoardEditor'), { ssr: false });

export default function EditPage(): ReactNode {
  const workspace = useWorkspace();
  if (workspace.holds('course')) return <CourseEditor workspace={workspace} />;
  return workspace.holds('board') && <BoardEditor workspace={workspace} />;
}
