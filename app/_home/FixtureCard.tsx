import { CalendarRange, MessageSquareReply, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { pathOf } from '@/app/_shell/routes';
import { summaryOf } from '@/app/_shell/summary';
import { titleOf } from '@/lib/core/file/about';
import type { Fixture } from '@/lib/golf/events/tour';
import styles from './home.module.css';
import { ShelfCard } from './ShelfCard';

export function FixtureCard({
  id,
  fixture,
  detail,
  children,
}: {
  id: string;
  fixture: Fixture;
  detail: ReactNode;
  children: ReactNode;
}): ReactNode {
  const Icon = fixture.kind === 'tour' ? CalendarRange : fixture.isPlaytest ? MessageSquareReply : Trophy;
  const isGuest = fixture.kind === 'event' && fixture.isGuest;
  return (
    <ShelfCard
      href={pathOf(id, fixture)}
      picture={
        <span className={styles.packArt}>
          <Icon size={64} strokeWidth={1.2} aria-hidden />
        </span>
      }
      title={titleOf(fixture)}
      summary={summaryOf(fixture)}
      detail={detail}
      actions={{ [isGuest ? 'Play' : 'Open']: pathOf(id, fixture) }}
    >
      {children}
    </ShelfCard>
  );
}
