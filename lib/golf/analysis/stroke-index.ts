/** Ranks holes for the giving of handicap strokes. */

import { range } from 'es-toolkit';
import { LIMITS } from '../../core/file/limits';
import { isPlayable } from '../course/course';
import type { CourseHole } from '../course/holes-of-course';
import { meanScoreOf } from './hole-analysis';

export interface RankedHole {
  /** The mean score of the best play lies this far above par. */
  readonly overPar: number;
  readonly strokeIndex?: number;
}

const NINE = 9;

/** The hardest hole gets 1. As on a club's card, an 18-hole round has its odd numbers on one nine and its even ones on the other. */
function rankOf(holes: readonly RankedHole[]): number[] {
  const hardestFirst = [...holes.keys()].sort((a, b) => holes[b].overPar - holes[a].overPar);
  if (holes.length !== 2 * NINE) return holes.map((_, index) => hardestFirst.indexOf(index) + 1);
  const nineOf = (index: number): number => Math.floor(index / NINE);
  return holes.map((_, index) => {
    const place = hardestFirst.filter((other) => nineOf(other) === nineOf(index)).indexOf(index);
    return 2 * place + (nineOf(index) === nineOf(hardestFirst[0]) ? 1 : 2);
  });
}

/** A hole keeps an index that it alone has. The others get the lowest free numbers, in the order of their rank. */
export function strokeIndexesOf(holes: readonly RankedHole[]): number[] {
  const given = holes.map(({ strokeIndex }) => strokeIndex);
  const kept = given.map((each) => (given.indexOf(each) === given.lastIndexOf(each) ? each : undefined));
  const ranks = rankOf(holes);
  const open = [...holes.keys()].filter((index) => kept[index] === undefined).sort((a, b) => ranks[a] - ranks[b]);
  const free = range(1, holes.length + 1).filter((number) => !kept.includes(number));
  return kept.map((each, index) => each ?? free[open.indexOf(index)]);
}

/** Ranks all holes anew by the solver. One that cannot be played comes last. */
export const rankByDifficulty = (holes: readonly CourseHole[]): number[] =>
  rankOf(holes.map((each) => ({ overPar: isPlayable(each.hole) ? meanScoreOf(each) - each.hole.par : -LIMITS.par })));
