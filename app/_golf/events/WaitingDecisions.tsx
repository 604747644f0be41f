import type { ReactNode } from 'react';
import { Link } from '@/app/_ui/Link';
import { shortList } from '@/lib/core/words';
import { heldEntrants } from '@/lib/golf/events/counted';
import type { GolfEvent } from '@/lib/golf/events/event';
import { type EventPlace, eventPath } from './routes';

/** Warns that some cards do not count yet, on a screen that is not the place to decide about them. */
export function WaitingDecisions({ event, place }: { event: GolfEvent; place: EventPlace }): ReactNode {
  const names = heldEntrants(event).map(({ name }) => name);
  return (
    names.length > 0 && (
      <p className="warning">
        The scores of {shortList(names)} do not count yet.{' '}
        <Link href={eventPath(place, 'scores')}>Decide about them</Link>
      </p>
    )
  );
}
