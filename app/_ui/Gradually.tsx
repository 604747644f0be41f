import { type ReactNode, startTransition, useEffect, useState } from 'react';

interface GraduallyProps {
  /** This many children are added with each frame. */
  step: number;
  children: readonly ReactNode[];
}

/** Shows a long list over several frames, because laying out all of it at once would block the page. */
export function Gradually({ step, children }: GraduallyProps): ReactNode {
  const [shown, setShown] = useState(step);
  const isWhole = shown >= children.length;
  useEffect(() => {
    if (isWhole) return;
    const frame = requestAnimationFrame(() => startTransition(() => setShown(shown + step)));
    return () => cancelAnimationFrame(frame);
  }, [isWhole, shown, step]);
  return children.slice(0, shown);
}
