/**
 * A hole or a patch is lifted off its land once, and every drag sets that same thing down in another shape. So nothing wears
 * with use, what it passes over comes back, and its first shape gives the very ground that there was.
 */

import { disc } from '../../../core/hex/figures';
import { isWholeOf } from '../../../core/hex/grid';
import { updateAt } from '../../../core/lists';
import type { Hole, Sheet } from '../../course/course';
import { withPageIndex } from '../page-choice';
import { changedHexes, restoreTiles, sameGround } from '../paint';
import { tidied } from '../tidy';

/** A hand cannot tell two places apart that are fewer hexes from each other than this. */
export const SAME_PLACE = 0.45;

export interface Place {
  /** This is the sheet with the thing as it was lifted. */
  readonly home: Sheet;
  /** This is the sheet without it. */
  readonly land: Sheet;
}

export interface Lifted<Shape> {
  /** This is the hole whose tees, cup and marker come along, if any do. */
  readonly holeIndex?: number;
  /** An edit within this many hexes may have added to the thing, which then has to be lifted anew. */
  readonly margin: number;
  /** Tells whether two shapes are so near that a hand must have meant the same. */
  areAlike(a: Shape, b: Shape): boolean;
  setDown(place: Place, shape: Shape): Sheet;
}

export interface Reshaping<Shape, Thing extends Lifted<Shape> = Lifted<Shape>> extends Place {
  readonly thing: Thing;
  /** The first of these is the shape at home, and the others are where drags have ended. */
  readonly earlier: readonly Shape[];
  readonly shape: Shape;
  readonly sheet: Sheet;
}

export const startReshaping = <Shape, Thing extends Lifted<Shape>>(
  thing: Thing,
  shape: Shape,
  home: Sheet,
  land: Sheet,
): Reshaping<Shape, Thing> => ({ thing, home, land, earlier: [shape], shape, sheet: home });

export const earlierLike = <Shape>({ thing, earlier }: Reshaping<Shape>, shape: Shape): Shape | undefined =>
  earlier.find((each) => thing.areAlike(each, shape));

/** Sets the thing down in a shape, or in an earlier one that is all but the same. */
export function reshaped<Shape, Each extends Reshaping<Shape>>(reshaping: Each, wanted: Shape): Each {
  const { thing, home, earlier } = reshaping;
  const shape = earlierLike(reshaping, wanted) ?? wanted;
  if (shape === reshaping.shape) return reshaping;
  return { ...reshaping, shape, sheet: shape === earlier[0] ? home : thing.setDown(reshaping, shape) };
}

/** Ends a drag, with the work that is too slow for each of its steps. */
export function settled<Each extends Reshaping<unknown>>(reshaping: Each): Each {
  const { home, sheet, shape, earlier } = reshaping;
  if (sheet === home) return reshaping;
  return { ...reshaping, sheet: tidied(home, sheet), earlier: earlier.includes(shape) ? earlier : [...earlier, shape] };
}

const placeOf = ({ tees, cup, marker, page }: Hole): string => String([tees, cup, marker, page]);

function isLeftAlone({ thing: { holeIndex, margin }, home, land, sheet }: Reshaping<unknown>, edited: Sheet): boolean {
  if (!isWholeOf(sheet, edited) || sheet.pages !== edited.pages || sheet.holes.length !== edited.holes.length)
    return false;
  if (holeIndex !== undefined && placeOf(sheet.holes[holeIndex]) !== placeOf(edited.holes[holeIndex])) return false;
  const changed = new Set(changedHexes(sheet, edited));
  const covered = changed.size === 0 ? [] : [home, sheet].flatMap((each) => changedHexes(land, each, sameGround));
  return !covered.some((hex) => disc(hex, margin).some((near) => changed.has(near)));
}

/** Carries a reshaping over edits that have left its thing alone, such as a new name. Returns null after any other. */
export function carriedOver<Each extends Reshaping<unknown>>(reshaping: Each, edited: Sheet): Each | null {
  const { thing, home, land, sheet } = reshaping;
  if (edited === sheet) return reshaping;
  if (!isLeftAlone(reshaping, edited)) return null;
  const [changed, { holeIndex }] = [changedHexes(sheet, edited), thing];
  const caughtUp = (old: Sheet): Sheet => {
    const { tiles } = restoreTiles(old, changed, edited);
    if (holeIndex === undefined) return { ...edited, tiles };
    const { tees, cup, marker, page } = old.holes[holeIndex];
    const holes = updateAt(edited.holes, holeIndex, (hole) => withPageIndex({ ...hole, tees, cup, marker }, page));
    return { ...edited, tiles, holes };
  };
  return { ...reshaping, home: sheet === home ? edited : caughtUp(home), land: caughtUp(land), sheet: edited };
}
