import { cached } from '../../core/cache';
import { disc } from '../../core/hex/figures';
import type { Hex } from '../../core/hex/hex';
import type { HoleToSolve } from '../analysis/hole-analysis';
import { hasArea, ownersOf, type Sheet, tileAt } from '../course/course';
import { assignAreas } from '../edit/areas';
import { changedHexes, paintArea } from '../edit/paint';

const withAreasAssigned = cached(assignAreas);

/** Returns a test for a hole's area. Ground in no area passes if the hole is alone on its sheet, or has no area and lies nearest. */
export function ownGroundOf({ sheet, holeIndex }: HoleToSolve): (hex: Hex) => boolean {
  const areaIn = (areas: Sheet, hex: Hex): unknown => tileAt(areas, hex)?.area;
  if (ownersOf(sheet).length === 1) return (hex) => areaIn(sheet, hex) === null || areaIn(sheet, hex) === holeIndex;
  if (hasArea(sheet, holeIndex)) return (hex) => areaIn(sheet, hex) === holeIndex;
  const sharedOut = withAreasAssigned(sheet);
  return (hex) => areaIn(sheet, hex) === null && areaIn(sharedOut, hex) === holeIndex;
}

/** Returns an edited sheet on which the hole's area, if it has one, takes in the edits that lie on nobody's ground. */
export function withAreaGrown({ sheet: before, holeIndex }: HoleToSolve, after: Sheet): Sheet {
  if (!hasArea(before, holeIndex)) return after;
  const isNobodys = (hex: Hex): boolean => tileAt(after, hex)?.area === null;
  const strays = [...changedHexes(before, after), ...after.holes[holeIndex].tees].filter(isNobodys);
  return paintArea(after, strays.flatMap((hex) => disc(hex, 1)).filter(isNobodys), holeIndex);
}
