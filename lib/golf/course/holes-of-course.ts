import { sum } from '../../core/numbers';
import type { HouseRules } from '../rules/house-rules';
import type { Course, Hole, Owner, Sheet } from './course';
import { pageIndexOf, pagesOf } from './pages';

/** A hole together with its place in the course. */
export interface CourseHole {
  /** Holes are numbered from 1 across the sheets. */
  readonly number: number;
  readonly hole: Hole;
  /** This is the hole's page, as a sheet. Edits go to the course's sheet at `sheetIndex` instead. */
  readonly sheet: Sheet;
  readonly sheetIndex: number;
  readonly pageIndex: number;
  readonly holeIndex: number;
  /** The house rules of the hole's course. */
  readonly rules?: HouseRules;
}

export const holesOf = ({ sheets, rules }: Course): CourseHole[] =>
  sheets
    .flatMap((land, sheetIndex) =>
      land.holes.map((_, holeIndex) => {
        const pageIndex = pageIndexOf(land, holeIndex);
        const sheet = pagesOf(land)[pageIndex];
        return { hole: sheet.holes[holeIndex], sheet, sheetIndex, pageIndex, holeIndex };
      }),
    )
    .map((placed, index) => ({ number: index + 1, ...placed, ...(rules && { rules }) }));

export const findHole = (holes: readonly CourseHole[], sheetIndex: number, owner: Owner): CourseHole | undefined =>
  holes.find((hole) => hole.sheetIndex === sheetIndex && hole.holeIndex === owner);

export const totalPar = ({ sheets }: Course): number => sum(sheets.flatMap(({ holes }) => holes.map(({ par }) => par)));
