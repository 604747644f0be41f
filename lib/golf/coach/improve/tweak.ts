import type { Random } from '../../../core/dice/random';
import type { Sheet } from '../../course/course';
import type { EditableHole } from './editable-hole';

/** An edit is one change to a hole. */
export interface Edit {
  readonly sheet: Sheet;
  /** Names the change, such as "a pond left of the green". */
  readonly what: string;
  /** Says in a sentence what the change does to the play. */
  readonly why: string;
}

/** A tweak draws one random variation of a change that an architect might make. It returns null where it has no room. */
export type Tweak = (hole: EditableHole, random: Random) => Edit | null;

export const editOf = (sheet: Sheet | null, what: string, why: string): Edit | null => sheet && { sheet, what, why };

export const sideWord = (side: number): string => (side < 0 ? 'left' : 'right');

export const placeByGreen = (hour: number): string =>
  ['behind', 'right of', 'in front of', 'left of'][Math.round(hour / 3) % 4];
