import type { ReactNode } from 'react';
import { describeProblem, type Problem } from '@/lib/core/file/problem';
import { capitalize } from '@/lib/core/words';
import { Dialog } from './Dialog';
import { showDialog } from './notices';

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

interface ProblemsDialogProps {
  title: string;
  problems: readonly Problem[];
  children?: ReactNode;
}

export function ProblemsDialog({ title, problems, children }: ProblemsDialogProps): ReactNode {
  return (
    <Dialog title={title}>
      <Warnings messages={problems.map((problem) => capitalize(describeProblem(problem)))} />
      {children}
    </Dialog>
  );
}

export const NotOpenedDialog = ({ name, problems }: { name: string; problems: readonly Problem[] }): ReactNode => (
  <ProblemsDialog title={`${name} could not be opened`} problems={problems}>
    <p className="muted">Your other work is unchanged.</p>
  </ProblemsDialog>
);

export const showProblem = (title: string, message: string): void =>
  showDialog(<ProblemsDialog title={title} problems={[{ path: '', message }]} />);
