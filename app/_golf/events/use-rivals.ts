import { useEffect } from 'react';
import { useDesign } from '@/app/_store/use-design';
import type { Workspace } from '@/app/_store/workspace';
import { awaitsRivals, withRivals } from '@/lib/golf/events/career';
import { type EventOrTour, eventsIn, isCareer, withEvent } from '@/lib/golf/events/tour';
import { askOnce } from '../analysis-worker';

/** Lets the bots of a career play each event that its player has finished. Returns whether they are at it. */
export function useRivals(workspace: Workspace<EventOrTour>): boolean {
  const eventOrTour = useDesign(workspace);
  const event = isCareer(eventOrTour) ? eventsIn(eventOrTour).find(awaitsRivals) : undefined;
  useEffect(() => {
    if (!event) return;
    return askOnce(
      (api) => api.playRivals(event),
      // No step to undo: the bots would only play again.
      (rivals) => workspace.rewrite((each) => withEvent(each, event.key, (played) => withRivals(played, rivals))),
    );
  }, [workspace, event]);
  return event !== undefined;
}
