'use client';
import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { useWorkspace } from '../workspace-context';

const CourseEditor = dynamic(() => import('./_course/CourseEditor'), { ssr: false });
const BoardEditor = dynamic(() => import('./_board/BoardEditor'), { ssr: false });

export default function EditPage(): ReactNode {
  const workspace = useWorkspace();
  if (workspace.holds('course')) return <CourseEditor workspace={workspace} />;
  return workspace.holds('board') && <BoardEditor workspace={workspace} />;
}
