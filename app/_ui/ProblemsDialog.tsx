import type { ReactNode } from 'react';
import { describeProblem, type Problem } from '@/lib/file/problem';
import { capitalize } from '@/lib/file/words';
import { Dialog } from './Dialog';
import { closeDialog, showDialog } from './notices';

export function Warnings({ messages }: { messages: readonly string[] }): ReactNode {
  if (messages.length === 0) return null;
  return (
    <ul className="stack">
      {[...new Set(messages)].map((message) => (
        <li key={message} className="warning">
          {message}
        </li>
      ))}
    </ul>
  );
}

export function showProblems(title: string, problems: readonly Problem[], remark?: string): void {
  showDialog(
    <Dialog title={title} onClose={closeDialog}>
      <Warnings messages={problems.map((problem) => capitalize(describeProblem(problem)))} />
      {remark && <p className="muted">{remark}</p>}
    </Dialog>,
  );
}
