import type { ReactNode } from 'react';
import { Warnings } from '@/app/_ui/ProblemsDialog';
import { Working } from '@/app/_ui/status';
import { describeProblem, type Problem, type Result } from '@/lib/core/file/problem';
import { MessageScreen } from './Bar';

export const ProblemsScreen = ({ title, problems }: { title: string; problems: readonly Problem[] }): ReactNode => (
  <MessageScreen title={title}>
    <Warnings messages={problems.map(describeProblem)} />
  </MessageScreen>
);

/** Shows what a link holds, or why it cannot be read. While it is being unpacked, `read` is undefined. */
export function linkContent<T>(read: Result<T> | undefined, show: (value: T) => ReactNode): ReactNode {
  if (!read)
    return (
      <MessageScreen title="Opening the link">
        <Working text="This takes a moment…" />
      </MessageScreen>
    );
  return read.ok ? show(read.value) : <ProblemsScreen title="This link could not be opened" problems={read.problems} />;
}
