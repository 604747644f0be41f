import { type ReactNode, useState } from 'react';
import { Button } from '@/app/_ui/Button';
import { recall, remember } from '@/app/_ui/preferences';
import styles from './hint.module.css';

/** Shows a few lines on the first visit, until they are dismissed. */
export function FirstHint({ name, children }: { name: string; children: ReactNode }): ReactNode {
  const [isSeen, setSeen] = useState(() => recall(`hint:${name}`) !== null);
  if (isSeen) return null;
  const dismiss = (): void => {
    remember(`hint:${name}`, 'seen');
    setSeen(true);
  };
  return (
    <aside className={`row wrap ${styles.hint}`} aria-label="First steps">
      <ul>{children}</ul>
      <Button onClick={dismiss}>Got it</Button>
    </aside>
  );
}
