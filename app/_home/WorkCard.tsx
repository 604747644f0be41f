import type { ReactNode } from 'react';
import { Link } from '@/app/_ui/Link';
import type { Caption } from '@/lib/work/brief';
import styles from './home.module.css';

export const PICTURE_PX = 190;

export interface CardLook {
  picture: ReactNode;
  href: string;
  /** Maps the word of each link below the card to its path. */
  actions: Readonly<Record<string, string>>;
}

interface WorkCardProps extends CardLook {
  caption: Caption;
  /** Each stands on a line of its own. */
  details: readonly ReactNode[];
  record?: ReactNode;
  children?: ReactNode;
}

export function WorkCard({ caption, picture, href, actions, details, record, children }: WorkCardProps): ReactNode {
  const { title, summary } = caption;
  return (
    <li className={styles.card}>
      <Link href={href}>
        {picture}
        <strong className={styles.title}>{title}</strong>
        {[...[summary, ...details].entries()].map(
          ([line, detail]) =>
            detail && (
              <span key={line} className="muted">
                {detail}
              </span>
            ),
        )}
        {record}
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
