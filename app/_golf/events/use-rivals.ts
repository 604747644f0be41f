import { useEffect } from 'react';
import { useWork } from '@/app/_store/use-work';
import type { Workspace } from '@/app/_store/workspace';
import { awaitsRivals, withRivals } from '@/lib/golf/events/career';
import { type EventOrTour, eventsIn, isCareer, withEvent } from '@/lib/golf/events/tour';
import { useAnalysis } from '../analysis-worker';

/** Lets the bots of a career play each event that its player has finished. Returns whether they are at it. */
export function useRivals(workspace: Workspace<EventOrTour>): boolean {
  const eventOrTour = useWork(workspace);
  const event = isCareer(eventOrTour) ? eventsIn(eventOrTour).find(awaitsRivals) : undefined;
  const rivals = useAnalysis([event], event ? (api) => api.playRivals(event) : null);
  useEffect(() => {
    // This is no step to undo, because the bots would only play again.
    if (event && rivals)
      workspace.rewrite((each) => withEvent(each, event.key, (played) => withRivals(played, rivals)));
  }, [workspace, event, rivals]);
  return event !== undefined;
}
