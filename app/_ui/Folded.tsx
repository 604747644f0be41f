import { type ReactNode, useState } from 'react';

/** Options that few people need. They start out unfolded if one is in use, so that none acts unseen. */
export function Folded({
  title,
  isInUse,
  children,
}: {
  title: string;
  isInUse: boolean;
  children: ReactNode;
}): ReactNode {
  const [startsOpen] = useState(isInUse);
  return (
    <details open={startsOpen}>
      <summary>{title}</summary>
      <div className="stack">{children}</div>
    </details>
  );
}
