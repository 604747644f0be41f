import { type ReactNode, useState } from 'react';

interface FoldedProps {
  title: string;
  /** Options that are in use start out unfolded, so that none acts unseen. */
  isInUse?: boolean;
  children: ReactNode;
}

/** Folds away what few people need. */
export function Folded({ title, isInUse, children }: FoldedProps): ReactNode {
  const [startsOpen] = useState(isInUse);
  return (
    <details open={startsOpen}>
      <summary>{title}</summary>
      <div className="stack">{children}</div>
    </details>
  );
}
