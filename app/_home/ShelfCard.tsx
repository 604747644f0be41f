import type { ReactNode } from 'react';
import { Link } from '@/app/_ui/Link';
import styles from './home.module.css';

interface ShelfCardProps {
  href: string;
  picture: ReactNode;
  title: string;
  summary: string;
  detail: ReactNode;
  /** The links below it: where each leads, by its word. */
  actions: Readonly<Record<string, string>>;
  children?: ReactNode;
}

export function ShelfCard({ href, picture, title, summary, detail, actions, children }: ShelfCardProps): ReactNode {
  return (
    <li className={styles.card}>
      <Link href={href}>
        {picture}
        <strong className="ellipsis">{title}</strong>
        <span className="muted">{summary}</span>
        <span className="muted">{detail}</span>
      </Link>
      <div className={`row ${styles.actions}`}>
        {Object.entries(actions).map(([word, path]) => (
          <Link key={word} href={path} aria-label={`${word} ${title}`}>
            {word}
          </Link>
        ))}
        <span className="grow" />
        {children}
      </div>
    </li>
  );
}
