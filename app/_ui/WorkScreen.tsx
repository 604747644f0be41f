import type { ReactNode } from 'react';
import { Boundary } from './Boundary';
import styles from './work-screen.module.css';

/** The frame of every working screen: tools, the thing itself, and a side panel. */
export function WorkScreen({
  rail,
  side,
  children,
}: {
  rail?: ReactNode;
  side: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <main className={styles.screen}>
      {rail && (
        <div className={styles.rail} role="toolbar" aria-label="Tools">
          {rail}
        </div>
      )}
      <div className={styles.stage}>
        <Boundary name="picture">{children}</Boundary>
      </div>
      <div className={styles.side}>
        <h2 className="unseen">Side panel</h2>
        <Boundary name="side panel">{side}</Boundary>
      </div>
    </main>
  );
}

/** A bar above or below the picture. */
export const Strip = ({ children }: { children: ReactNode }): ReactNode => (
  <div className={styles.strip}>{children}</div>
);

export function Section({
  title,
  actions,
  children,
}: {
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="stack" aria-label={title}>
      <div className="row">
        <h3 className="grow">{title}</h3>
        {actions}
      </div>
      <Boundary name={`panel “${title}”`}>{children}</Boundary>
    </section>
  );
}

export const Card = ({ current, children }: { current?: boolean; children: ReactNode }): ReactNode => (
  <li className={`stack ${styles.card}`} aria-current={current}>
    {children}
  </li>
);
