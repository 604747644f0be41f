import { LIMITS } from '../../core/file/limits';
import type { GridSize } from '../../core/hex/grid';
import { count } from '../../core/words';
import type { ThemeName } from './themes';

export const HOLE_PARS = { least: 3, usual: 4, most: 5 } as const;

export interface CourseRequest {
  readonly seed: string;
  readonly holes: number;
  /** The total. */
  readonly par: number;
  readonly theme: ThemeName;
  readonly size: GridSize;
  readonly withRange: boolean;
}

export const isPossiblePar = (par: number, holes: number): boolean =>
  par >= HOLE_PARS.least * holes && par <= HOLE_PARS.most * holes;

/** Says what is possible instead; null if the request can be met. */
export function whyImpossible({ holes, par }: Pick<CourseRequest, 'holes' | 'par'>): string | null {
  if (!Number.isInteger(holes) || holes < 1 || holes > LIMITS.courseHoles)
    return `A course can have 1 to ${LIMITS.courseHoles} holes.`;
  if (isPossiblePar(par, holes)) return null;
  return `Par ${par} is not possible over ${count(holes, 'hole')}. Holes are par ${HOLE_PARS.least} to ${HOLE_PARS.most}, so the total can be ${HOLE_PARS.least * holes} to ${HOLE_PARS.most * holes}.`;
}
