import { CalendarRange, MessageSquareReply, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { pathOf } from '@/app/_shell/routes';
import { titleOf } from '@/lib/core/file/about';
import { count } from '@/lib/core/words';
import { hasFinished } from '@/lib/golf/events/event';
import { type Fixture, hasScores } from '@/lib/golf/events/tour';
import styles from './home.module.css';
import { ShelfCard } from './ShelfCard';

function summaryOf(fixture: Fixture): string {
  if (fixture.kind === 'tour')
    return `Tour · ${fixture.events.filter(hasScores).length} of ${fixture.events.length} played`;
  const rounds = fixture.entrants.filter((entrant) => hasFinished(fixture, entrant)).length;
  return `${fixture.isPlaytest ? 'Playtest' : 'Event'} · ${count(rounds, 'round')}`;
}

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
