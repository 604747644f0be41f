import type { EventPlace } from '@/app/_golf/events/routes';
import { removeWithUndo } from '@/app/_store/undo-offers';
import type { Workspace } from '@/app/_store/workspace';
import type { GolfEvent } from '@/lib/golf/events/event';
import { type EventOrTour, withEvent } from '@/lib/golf/events/tour';

/** Each tab of the event screen gets this, whether the event stands alone or in a tour. */
export interface OpenEvent {
  readonly workspace: Workspace<EventOrTour>;
  readonly event: GolfEvent;
  readonly place: EventPlace;
  /** Works like `Workspace.edit`. */
  readonly edit: (label: string, change: (event: GolfEvent) => GolfEvent, mergeKey?: string) => void;
  /** Makes an edit that takes something away, and offers to undo it. */
  readonly remove: (label: string, change: (event: GolfEvent) => GolfEvent, message: string) => void;
}

export function openEvent(workspace: Workspace<EventOrTour>, event: GolfEvent): OpenEvent {
  const edit: OpenEvent['edit'] = (label, change, mergeKey) =>
    workspace.edit(label, (eventOrTour) => withEvent(eventOrTour, event.key, change), mergeKey);
  return {
    workspace,
    event,
    place: { id: workspace.id, key: event.key },
    edit,
    remove: (label, change, message) => removeWithUndo(workspace, () => edit(label, change), message),
  };
}
