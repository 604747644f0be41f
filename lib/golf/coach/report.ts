import { Refusal } from '../../core/file/problem';
import type { Finding } from '../../core/finding';
import { hexName } from '../../core/hex/names';
import { type ByWind, namedWinds } from '../analysis/hole-report';
import { whatHoleLacks } from '../course/course';
import type { CourseHole } from '../course/holes-of-course';
import type { Difficulty } from '../course/terrain';
import type { Club } from '../rules/clubs';
import { adviceFor } from './advice';
import { coachHole } from './coaching';
import type { HazardTerrain } from './hazards';
import { birdieChance, disasterChance, type Way } from './safe-and-bold';
import { isRealChoice } from './two-ways';
import { type Character, characterOf, coachFindingsOf, planByWind, questionOf, verdictOf } from './verdict';

export interface WayReport {
  /** The tee, where the shots up to the choice mostly end, and the cup. */
  readonly line: readonly string[];
  readonly mean: number;
  readonly byWind: ByWind;
  readonly birdie: number;
  readonly disaster: number;
}

/** Other programs get the coach's findings on a hole in this form, with names for winds and hexes. */
export interface CoachReport {
  readonly number: number;
  readonly name: string;
  readonly par: number;
  readonly expected: number;
  readonly character: Character;
  readonly verdict: string;
  /** The one thing most worth trying. */
  readonly advice: string;
  readonly question: string;
  readonly hazardCost: number;
  readonly boundsCost: number;
  readonly hazards: readonly {
    readonly terrain: HazardTerrain;
    readonly hexes: readonly string[];
    readonly cost: number;
  }[];
  readonly unpriced: number;
  readonly aces: number;
  readonly choice: {
    readonly stroke: number;
    readonly strength: number;
    readonly safe: WayReport;
    readonly bold: WayReport;
  } | null;
  readonly teeShots: ByWind<{ readonly tee: string; readonly club: Club }>;
  readonly planByWind: string;
  readonly thinkingGain: number;
  readonly findings: readonly Finding<{ readonly hexes: readonly string[] }>[];
}

/** Judges a hole exactly, under the house rules of its course. Throws a `Refusal` if it lacks a tee or a cup. */
export function coachOnHole(placed: CourseHole, difficulty: Difficulty = 'standard'): CoachReport {
  const { number, hole } = placed;
  const lacking = whatHoleLacks(hole);
  if (lacking) throw new Refusal(`Hole ${number} needs ${lacking} before it can be coached.`);
  const coaching = coachHole(placed, difficulty);
  const { expected, hazardCost, boundsCost, unpriced, aces, choice, thinkingGain } = coaching;
  const reportOn = (way: Way): WayReport => ({
    line: way.waypoints.map(hexName),
    mean: way.mean,
    byWind: namedWinds(way.byWind),
    birdie: birdieChance(way, hole.par),
    disaster: disasterChance(way, hole.par),
  });
  return {
    number,
    name: hole.name,
    par: hole.par,
    expected,
    character: characterOf(coaching),
    verdict: verdictOf(coaching),
    advice: adviceFor(coaching).text,
    question: questionOf(hole, coaching),
    hazardCost,
    boundsCost,
    hazards: coaching.hazards.map((hazard) => ({ ...hazard, hexes: hazard.hexes.map(hexName) })),
    unpriced,
    aces,
    choice:
      choice && isRealChoice(choice.strength)
        ? { stroke: choice.stroke, strength: choice.strength, safe: reportOn(choice.safe), bold: reportOn(choice.bold) }
        : null,
    teeShots: namedWinds(coaching.teeShots.map(({ tee, club }) => ({ tee: hexName(tee), club }))),
    planByWind: planByWind(coaching),
    thinkingGain,
    findings: [...coachFindingsOf(hole, coaching)].map((finding) => ({
      ...finding,
      hexes: finding.hexes.map(hexName),
    })),
  };
}
