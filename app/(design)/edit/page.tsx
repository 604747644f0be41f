'use client';
import type { ReactNode } from 'react';
import { useWorkspace } from '@/app/_shell/workspace-context';
import { screensOf } from '@/app/sports';

export default function EditPage(): ReactNode {
  const workspace = useWorkspace();
  const { Editor } = screensOf(workspace.work);
  return <Editor workspace={workspace} />;
}
