import { ChevronDown } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { ErrorBoundary } from './ErrorBoundary';
import styles from './screen-layout.module.css';

interface ScreenLayoutProps {
  rail?: ReactNode;
  side: ReactNode;
  /** On a phone, a game's two strips share a line, and the part of its panel marked `data-lead` never folds away. */
  isGame?: boolean;
  children: ReactNode;
}

/** Lays out the tools, the picture and a side panel, which folds away on a small screen. */
export function ScreenLayout({ rail, side, isGame = false, children }: ScreenLayoutProps): ReactNode {
  const [isFolded, setFolded] = useState(false);
  return (
    <main className={styles.screen} data-game={isGame} data-folded={isFolded}>
      {rail && (
        <div className={styles.rail} role="toolbar" aria-label="Tools">
          {rail}
        </div>
      )}
      <div className={styles.stage}>
        <ErrorBoundary name="picture">{children}</ErrorBoundary>
      </div>
      <button
        type="button"
        className={styles.handle}
        aria-label={isFolded ? 'Unfold the panel' : 'Fold the panel'}
        onClick={() => setFolded(!isFolded)}
      >
        <ChevronDown size={18} aria-hidden />
      </button>
      <div className={styles.side}>
        <h2 className="unseen">Side panel</h2>
        <ErrorBoundary name="side panel">{side}</ErrorBoundary>
      </div>
    </main>
  );
}

/** Shows a bar above or below the picture. */
export const Strip = ({ children }: { children: ReactNode }): ReactNode => (
  <div className={styles.strip}>{children}</div>
);

interface SectionProps {
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function Section({ title, actions, children }: SectionProps): ReactNode {
  return (
    <section className="stack" aria-label={title}>
      <div className="row">
        <h3 className="grow">{title}</h3>
        {actions}
      </div>
      <ErrorBoundary name={`panel “${title}”`}>{children}</ErrorBoundary>
    </section>
  );
}

export const Card = ({ current, className = '', ...rest }: { current?: boolean } & ComponentProps<'li'>): ReactNode => (
  <li className={`stack ${styles.card} ${className}`} aria-current={current} {...rest} />
);
