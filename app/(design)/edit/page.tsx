'use client';
import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { useWorkspace } from '../workspace-context';

const CourseEditor = dynamic(() => import('./_course/CourseEditor'), { ssr: false });

export default function EditPage(): ReactNode {
  const workspace = useWorkspace();
  return workspace.holds('course') && <CourseEditor workspace={workspace} />;
}
