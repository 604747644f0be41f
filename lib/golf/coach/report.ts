import { Refusal } from '../../core/file/problem';
import type { Finding } from '../../core/finding';
import { type DirectionName, hexName } from '../../core/hex/names';
import { type ByWind, namedWinds } from '../analysis/hole-report';
import { whatHoleLacks } from '../course/course';
import type { CourseHole } from '../course/holes-of-course';
import type { Difficulty, HazardTerrain } from '../course/terrain';
import type { Club } from '../rules/clubs';
import { adviceFor } from './advice';
import { birdieChance, type Choice, disasterChance, risksOf, type Way } from './choice';
import { coachHole } from './coaching';
import { areTwoWays, type WayName, windNamesFavoring } from './two-ways';
import {
  type Character,
  characterOf,
  coachFindingsOf,
  hasRealChoice,
  planByWind,
  questionOf,
  riskWords,
  verdictOf,
} from './verdict';

export interface WayReport {
  readonly name: WayName;
  /** The winds in which this way is clearly the better one. */
  readonly winds: readonly DirectionName[];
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
    /** This way ends in a disaster less often. `risk` says whether that is enough to notice. */
    readonly safe: WayReport;
    readonly bold: WayReport;
    readonly risk: string;
  } | null;
  /** The hole has risk and reward, and the wind decides which way is better. */
  readonly hasRealChoice: boolean;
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
    name: way.name,
    winds: windNamesFavoring(way),
    line: way.waypoints.map(hexName),
    mean: way.mean,
    byWind: namedWinds(way.byWind),
    birdie: birdieChance(way, hole.par),
    disaster: disasterChance(way, hole.par),
  });
  const reportOnChoice = (each: Choice): CoachReport['choice'] => {
    const [{ stroke, strength }, { safe, bold }] = [each, risksOf(each, hole.par)];
    return { stroke, strength, safe: reportOn(safe), bold: reportOn(bold), risk: riskWords(each, hole.par) };
  };
  return {
    number,
    name: hole.name,
    par: hole.par,
    expected,
    character: characterOf(coaching),
    verdict: verdictOf(coaching),
    advice: adviceFor(placed, coaching).text,
    question: questionOf(hole, coaching),
    hazardCost,
    boundsCost,
    hazards: coaching.hazards.map((hazard) => ({ ...hazard, hexes: hazard.hexes.map(hexName) })),
    unpriced,
    aces,
    choice: choice && areTwoWays(choice.strength) ? reportOnChoice(choice) : null,
    hasRealChoice: hasRealChoice(coaching),
    teeShots: namedWinds(coaching.teeShots.map(({ tee, club }) => ({ tee: hexName(tee), club }))),
    planByWind: planByWind(coaching),
    thinkingGain,
    findings: [...coachFindingsOf(hole, coaching)].map((finding) => ({
      ...finding,
      hexes: finding.hexes.map(hexName),
    })),
  };
}
