import type { About } from '../../core/file/about';
import type { GolfEvent } from '../../golf/events/event';
import type { Tour } from '../../golf/events/tour';
import type { Design } from '../design';
import type { FilledPack } from '../pack';
import { isDesign } from '../work';

/** `sheets` has a set for each player, and `groups` one for each group. Both begin with the invitation. */
type EventPaper = 'sheets' | 'groups' | 'invitation' | 'leaderboard';

export interface EventPrint extends About<'event'> {
  readonly event: GolfEvent;
  readonly what: EventPaper;
}

/** A tour prints as its season sheet. */
export type Printable = Design | FilledPack | EventPrint | Tour;

export const designsIn = (subject: Printable): readonly Design[] =>
  subject.kind === 'pack' ? subject.designs : isDesign(subject) ? [subject] : [];
