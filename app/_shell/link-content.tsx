import type { ReactNode } from 'react';
import { Warnings } from '@/app/_ui/ProblemsDialog';
import { describeProblem, type Result } from '@/lib/core/file/problem';
import { MessageScreen } from './Bar';

/** Shows what a link holds, or why it cannot be read. */
export function linkContent<T>(read: Result<T>, show: (value: T) => ReactNode): ReactNode {
  if (read.ok) return show(read.value);
  return (
    <MessageScreen title="This link could not be opened">
      <Warnings messages={read.problems.map(describeProblem)} />
    </MessageScreen>
  );
}
