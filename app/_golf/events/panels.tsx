/** The screens of events and tours are made of these parts. */

import type { ReactNode } from 'react';
import { ErrorBoundary } from '@/app/_ui/ErrorBoundary';
import { Link } from '@/app/_ui/Link';
import styles from './events.module.css';

export const Panels = ({ children }: { children: ReactNode }): ReactNode => (
  <main className={styles.page}>
    <div className={styles.panels}>{children}</div>
  </main>
);

interface PanelProps {
  title: string;
  isWide?: boolean;
  isWholeRow?: boolean;
  actions?: ReactNode;
  children: ReactNode;
}

export const Panel = ({ title, isWide, isWholeRow, actions, children }: PanelProps): ReactNode => (
  <section className={`stack ${styles.panel}`} data-wide={isWide} data-whole-row={isWholeRow} aria-label={title}>
    <div className="row wrap">
      <h2 style={{ marginRight: 'auto', minWidth: 0 }}>{title}</h2>
      {actions}
    </div>
    <ErrorBoundary name={`panel “${title}”`}>{children}</ErrorBoundary>
  </section>
);

/** `paths` maps the word on each tab to its path. */
export const Tabs = ({ paths, current }: { paths: Readonly<Record<string, string>>; current: string }): ReactNode => (
  <nav className={styles.tabs} aria-label="Screens">
    {Object.entries(paths).map(([word, path]) => (
      <Link key={word} href={path} aria-current={word === current ? 'page' : undefined}>
        {word}
      </Link>
    ))}
  </nav>
);
