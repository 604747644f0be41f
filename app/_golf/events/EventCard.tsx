import { CalendarRange, MessageSquareReply, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from '@/app/_home/home.module.css';
import { ShelfCard } from '@/app/_home/ShelfCard';
import { pathOf } from '@/app/_shell/routes';
import { summaryOf } from '@/app/_shell/summary';
import { titleOf } from '@/lib/core/file/about';
import type { EventOrTour } from '@/lib/golf/events/tour';

export function EventCard({
  id,
  eventOrTour,
  detail,
  children,
}: {
  id: string;
  eventOrTour: EventOrTour;
  detail: ReactNode;
  children: ReactNode;
}): ReactNode {
  const Icon = eventOrTour.kind === 'tour' ? CalendarRange : eventOrTour.isPlaytest ? MessageSquareReply : Trophy;
  const isGuest = eventOrTour.kind === 'event' && eventOrTour.isGuest;
  return (
    <ShelfCard
      href={pathOf(id, eventOrTour)}
      picture={
        <span className={styles.packArt}>
          <Icon size={64} strokeWidth={1.2} aria-hidden />
        </span>
      }
      title={titleOf(eventOrTour)}
      summary={summaryOf(eventOrTour)}
      detail={detail}
      actions={{ [isGuest ? 'Play' : 'Open']: pathOf(id, eventOrTour) }}
    >
      {children}
    </ShelfCard>
  );
}
