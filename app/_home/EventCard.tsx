import type { ReactNode } from 'react';
import { eventScreensOf } from '@/app/sports';
import { titleOf } from '@/lib/core/file/about';
import type { EventOrTour } from '@/lib/design/sports';
import { summaryOf } from '@/lib/design/work';
import styles from './home.module.css';
import { ShelfCard } from './ShelfCard';

interface EventCardProps {
  id: string;
  work: EventOrTour;
  detail: ReactNode;
  children: ReactNode;
}

export function EventCard({ id, work, detail, children }: EventCardProps): ReactNode {
  const { icon: Icon, action, path } = eventScreensOf(work).cardOf(id, work);
  const picture = (
    <span className={styles.packArt}>
      <Icon size={64} strokeWidth={1.2} aria-hidden />
    </span>
  );
  return (
    <ShelfCard
      href={path}
      picture={picture}
      title={titleOf(work)}
      summary={summaryOf(work)}
      detail={detail}
      actions={{ [action]: path }}
    >
      {children}
    </ShelfCard>
  );
}
