import type { ReactNode } from 'react';
import { pathTo } from '@/app/_shell/routes';
import { Link } from '@/app/_ui/Link';
import { titleOf } from '@/lib/core/file/about';
import { summaryOf, type Work } from '@/lib/work/work';
import styles from './home.module.css';

export const PICTURE_PX = 190;

export interface CardLook {
  picture: ReactNode;
  href: string;
  /** Maps the word of each link below the card to its path. */
  actions: Readonly<Record<string, string>>;
}

export const lookOfDesign = (id: string, picture: ReactNode): CardLook => ({
  picture,
  href: pathTo('edit', id),
  actions: { Play: pathTo('play', id), Print: pathTo('print', id) },
});

interface WorkCardProps extends CardLook {
  work: Work;
  detail: ReactNode;
  children?: ReactNode;
}

export function WorkCard({ work, picture, href, actions, detail, children }: WorkCardProps): ReactNode {
  const title = titleOf(work);
  return (
    <li className={styles.card}>
      <Link href={href}>
        {picture}
        <strong className="ellipsis">{title}</strong>
        <span className="muted">{summaryOf(work)}</span>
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
