import { type ReactNode, useEffect, useRef } from 'react';
import { Button } from '@/app/_ui/Button';
import { useCommands } from '@/app/_ui/use-commands';
import styles from './play.module.css';
import { SeatDot } from './SeatDot';

interface PromptProps {
  title: string;
  seat?: number | null;
  isBot?: boolean;
  /** This number tells one question from the next. It is null while none is being asked. */
  question?: number | null;
  children: ReactNode;
}

/** Shows what comes next. It is announced as it changes, and scrolls into view whenever `question` changes. */
export function Prompt({ title, seat, isBot, question, children }: PromptProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (typeof question === 'number') heading.current?.scrollIntoView({ block: 'nearest' });
  }, [question]);
  return (
    <section className={`stack ${styles.prompt}`} aria-label="What comes next" aria-live="polite" data-lead>
      <h2 ref={heading}>
        {typeof seat === 'number' && <SeatDot seat={seat} isBot={isBot} />}
        <span className="ellipsis">{title}</span>
      </h2>
      {children}
    </section>
  );
}

/** Holds the controls that answer the question. On a phone they stay in view, however long the words around them are. */
export const Controls = ({ children }: { children: ReactNode }): ReactNode => (
  <div className={`stack ${styles.controls}`}>{children}</div>
);

/** Shows the one big button, which Enter presses too. */
export function MainAction({ label, run }: { label: string; run: () => void }): ReactNode {
  useCommands({ Play: [{ id: 'main', label: 'Do what the big button says', keys: ['enter'], run }] });
  return (
    <Button look="primary" className={styles.wide} onClick={run}>
      {label}
    </Button>
  );
}
