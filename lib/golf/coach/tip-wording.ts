import { type Say, sentences } from '../../core/language/catalog';
import type { CoachTip } from '../course/coach-tip';
import { type Hole, isPlayable } from '../course/course';

function sayCoachTip(say: Say, tip: CoachTip, isWindFixed: boolean): string {
  const { hazard, club, aceIn, pickUpPercent, mean, bestWind, worstWind } = tip;
  const wind = bestWind ?? worstWind;
  return sentences(
    hazard !== undefined &&
      say('tip.hazard', { turn: hazard.wording, terrain: hazard.terrain, place: hazard.place, amount: hazard.cost }),
    club !== undefined && say('tip.club', { club }),
    aceIn !== undefined && say('tip.aces', { amount: aceIn }),
    pickUpPercent !== undefined && say('tip.pickUps', { amount: pickUpPercent }),
    mean !== undefined && say('tip.mean', { amount: mean }),
    wind !== undefined && !isWindFixed && say('tip.wind', { kind: wind === bestWind, direction: wind }),
  );
}

/** Returns the designer's tip or else the coach's, which the caller has renewed. Nobody is told to hope for a wind that is fixed. */
export function sayTip(say: Say, hole: Hole, isWindFixed = false): string {
  if (hole.tip?.trim()) return hole.tip;
  return hole.coachTip && isPlayable(hole) ? sayCoachTip(say, hole.coachTip, isWindFixed) : '';
}
