import { type Say, sentences } from '../../core/language/catalog';
import { type CoachTip, WORDINGS } from '../course/coach-tip';
import { isPlayable } from '../course/course';
import type { CourseHole } from '../course/holes-of-course';

/** Neighboring holes take turns, so that a page of tips does not drone. */
export const wordingFor = (holeIndex: number): (typeof WORDINGS)[number] => WORDINGS[holeIndex % WORDINGS.length];

/** A caddie uses no decimals: a cost is told in half strokes, and a mean by the whole numbers around it. */
function sayCoachTip(say: Say, tip: CoachTip, holeIndex: number, isWindFixed: boolean): string {
  const { hazard, club, aceIn, pickUpPercent, mean, bestWind, worstWind } = tip;
  const turn = hazard?.wording ?? wordingFor(holeIndex);
  const wind = bestWind ?? worstWind;
  return sentences(
    hazard !== undefined &&
      say('tip.hazard', { turn, terrain: hazard.terrain, place: hazard.place, halves: Math.round(2 * hazard.cost) }),
    club !== undefined && say('tip.club', { turn, club }),
    aceIn !== undefined && say('tip.aces', { turn, amount: aceIn }),
    pickUpPercent !== undefined && say('tip.pickUps', { turn, amount: pickUpPercent }),
    mean !== undefined && say('tip.mean', { turn, least: Math.floor(mean), most: Math.floor(mean) + 1 }),
    wind !== undefined && !isWindFixed && say('tip.wind', { turn, kind: wind === bestWind, direction: wind }),
  );
}

/** Returns the designer's tip or else the coach's, which the caller has renewed. Nobody is told to hope for a wind that is fixed. */
export function sayTip(
  say: Say,
  { hole, holeIndex }: Pick<CourseHole, 'hole' | 'holeIndex'>,
  isWindFixed = false,
): string {
  if (hole.tip?.trim()) return hole.tip;
  return hole.coachTip && isPlayable(hole) ? sayCoachTip(say, hole.coachTip, holeIndex, isWindFixed) : '';
}
