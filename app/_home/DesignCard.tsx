import Link from 'next/link';
import type { ReactNode } from 'react';
import { pathTo } from '@/app/_shell/routes';
import { summaryOf } from '@/app/_shell/summary';
import { Thumbnail } from '@/app/_shell/Thumbnail';
import { titleOf } from '@/lib/core/file/about';
import type { Design } from '@/lib/design/design';
import styles from './home.module.css';

export function DesignCard({
  id,
  design,
  detail,
  children,
}: {
  id: string;
  design: Design;
  detail: ReactNode;
  children?: ReactNode;
}): ReactNode {
  const title = titleOf(design);
  return (
    <li className={styles.card}>
      <Link href={pathTo('edit', id)} prefetch={false}>
        <Thumbnail design={design} size={190} />
        <strong className="ellipsis">{title}</strong>
        <span className="muted">{summaryOf(design)}</span>
        <span className="muted">{detail}</span>
      </Link>
      <div className={`row ${styles.actions}`}>
        <Link href={pathTo('play', id)} prefetch={false} aria-label={`Play ${title}`}>
          Play
        </Link>
        <Link href={pathTo('print', id)} prefetch={false} aria-label={`Print ${title}`}>
          Print
        </Link>
        <span className="grow" />
        {children}
      </div>
    </li>
  );
}
