import type { Random } from '../../../core/dice/random';
import type { Sheet } from '../../course/course';
import type { EditableHole } from './editable-hole';

/** One change to a hole. */
export interface Edit {
  readonly sheet: Sheet;
  /** Such as "a pond left of the green". */
  readonly what: string;
  /** What it does to the play, as a sentence. */
  readonly why: string;
}

/** Draws one variation of an architect's idea; null where it has no room. */
export type Tweak = (hole: EditableHole, random: Random) => Edit | null;

export const editOf = (sheet: Sheet | null, what: string, why: string): Edit | null => sheet && { sheet, what, why };

export const sideWord = (side: number): string => (side < 0 ? 'left' : 'right');

export const placeByGreen = (hour: number): string =>
  ['behind', 'right of', 'in front of', 'left of'][Math.round(hour / 3) % 4];
