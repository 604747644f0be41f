/** A list of work keeps only these few facts of each piece, as hundreds of whole designs would fill the memory. */
import { titleOf } from '../core/file/about';
import type { EventBrief } from '../core/sport';
import { type Design, type EventOrTour, sportOf } from './sports';
import { eventTypeOf, isDesign, summaryOf, type Work } from './work';

export interface Caption {
  readonly title: string;
  readonly summary: string;
}

export interface DesignBrief extends Caption {
  readonly type: 'design';
  readonly kind: Design['kind'];
  readonly playKey: string;
  readonly suitsEvents: boolean;
}

interface PackBrief extends Caption {
  readonly type: 'pack';
  /** This is the source of its cover or its logo. */
  readonly picture: string | undefined;
}

export interface EventOrTourBrief extends Caption, EventBrief {
  readonly type: 'events';
  readonly kind: EventOrTour['kind'];
}

export type Brief = DesignBrief | PackBrief | EventOrTourBrief;

const captionOf = (work: Work): Caption => ({ title: titleOf(work), summary: summaryOf(work) });

export function briefOfDesign(design: Design): DesignBrief {
  const sport = sportOf(design);
  const [playKey, suitsEvents] = [sport.playKeyOf(design), sport.suitsEvents(design)];
  return { ...captionOf(design), type: 'design', kind: design.kind, playKey, suitsEvents };
}

export const briefOfEvents = (work: EventOrTour): EventOrTourBrief => ({
  ...captionOf(work),
  ...eventTypeOf(work).briefOf(work),
  type: 'events',
  kind: work.kind,
});

export function briefOf(work: Work): Brief {
  if (isDesign(work)) return briefOfDesign(work);
  if (work.kind !== 'pack') return briefOfEvents(work);
  return { ...captionOf(work), type: 'pack', picture: (work.cover ?? work.logo)?.source };
}
