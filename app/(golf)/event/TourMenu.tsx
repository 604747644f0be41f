import { CalendarRange } from 'lucide-react';
import type { ReactNode } from 'react';
import { reportFailure, STORE_FAILURES } from '@/app/_shell/store-failures';
import { saveAllWork } from '@/app/_store/all-work';
import { mergeIntoLibrary } from '@/app/_store/event-merging';
import { useEventsAndTours } from '@/app/_store/use-stored-work';
import { addUnderOwnName, openWork } from '@/app/_store/workspaces';
import { Button } from '@/app/_ui/Button';
import type { Command } from '@/app/_ui/commands';
import { Menu } from '@/app/_ui/Menu';
import { notify } from '@/app/_ui/notices';
import { titleOf } from '@/lib/core/file/about';
import { isCareer, MOST_EVENTS, newTour, withNextEvent } from '@/lib/golf/events/tour';
import type { OpenEvent } from './open-event';

/** Moves an event into a tour. The event is deleted on its own only once the tour is safely stored. */
async function moveToTour({ event }: OpenEvent, tourId: string | null): Promise<void> {
  const opened = tourId === null ? null : await openWork(tourId);
  const tour =
    opened?.ok && opened.value.holds('tour') ? opened.value : await addUnderOwnName(newTour('New tour', [event]));
  // This is no step to undo, because an undo would leave the event nowhere.
  if (opened?.ok) tour.rewrite((each) => withNextEvent(each, event));
  await saveAllWork();
  if (tour.failure) return notify(`${STORE_FAILURES[tour.failure]}, so the event stays where it is.`);
  // The tour takes over the event's versions, and a round that is under way.
  await mergeIntoLibrary('Move an event here', tour.work);
  notify(`The event is now part of “${titleOf(tour.work)}”.`);
}

export function TourMenu(open: OpenEvent): ReactNode {
  const tours = [...useEventsAndTours().byId].flatMap(([id, work]) => {
    const tour = work.kind === 'tour' ? work : null;
    const hasRoom =
      tour &&
      !isCareer(tour) &&
      tour.events.length < MOST_EVENTS &&
      !tour.events.some(({ key }) => key === open.event.key);
    return hasRoom ? { id, label: titleOf(tour) } : [];
  });
  const commands = [...tours, { id: '', label: 'A new tour' }].map(
    ({ id, label }): Command => ({ id, label, run: () => void moveToTour(open, id || null).catch(reportFailure) }),
  );
  return (
    <Menu sections={[commands]}>
      <Button icon={CalendarRange}>Move to a tour</Button>
    </Menu>
  );
}
