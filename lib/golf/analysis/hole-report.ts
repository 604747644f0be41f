import { Refusal } from '../../core/file/problem';
import type { Finding } from '../../core/finding';
import { contains } from '../../core/hex/grid';
import { DIRECTION_NAMES, type DirectionName, hexName } from '../../core/hex/names';
import { whatHoleLacks } from '../course/course';
import type { CourseHole } from '../course/holes-of-course';
import { MOST_FOCUS } from '../rules/rulebook';
import type { HoleFigures } from './course-summary';
import { findingsOf } from './findings';
import { analyzeHole, type Conditions, USUAL_CONDITIONS } from './hole-analysis';

export type ByWind<T = number> = Readonly<Record<DirectionName, T>>;

/** Other programs get an analysis in this form, with names for winds and hexes. */
export interface HoleReport extends HoleFigures {
  readonly name: string;
  readonly byWind: ByWind;
  readonly scores: Readonly<Record<number, number>>;
  /** The chance of reaching the stroke limit. */
  readonly pickUps: number;
  readonly byFocus: readonly number[];
  readonly tees: readonly { readonly hex: string; readonly byWind: ByWind }[];
  readonly findings: readonly Finding<{ readonly hexes: readonly string[] }>[];
}

export const namedWinds = <T>(values: readonly T[]): ByWind<T> =>
  Object.fromEntries(DIRECTION_NAMES.map((name, wind) => [name, values[wind]])) as ByWind<T>;

/** Solves a hole exactly, under the house rules of its course. Throws a `Refusal` if it lacks a tee or a cup. */
export function reportOnHole(placed: CourseHole, conditions: Partial<Conditions> = {}): HoleReport {
  const { number, hole, sheet } = placed;
  const lacking = whatHoleLacks(hole);
  if (lacking) throw new Refusal(`Hole ${number} needs ${lacking} before it can be analyzed.`);
  const { difficulty = USUAL_CONDITIONS.difficulty, focus = USUAL_CONDITIONS.focus } = conditions;
  if (!Number.isInteger(focus) || focus < 0 || focus > MOST_FOCUS)
    throw new Refusal(`Focus is a whole number from 0 to ${MOST_FOCUS}.`);
  const analysis = analyzeHole(placed, { difficulty, focus });
  return {
    number,
    name: hole.name,
    par: hole.par,
    expected: analysis.expected,
    byWind: namedWinds(analysis.byWind),
    suggestedPar: analysis.suggestedPar,
    casual: analysis.casual,
    scores: Object.fromEntries([...analysis.scores.entries()].filter(([, chance]) => chance > 0)),
    pickUps: analysis.pickUps,
    byFocus: analysis.byFocus,
    tees: analysis.tees.map(({ hex, byWind }) => ({ hex: hexName(hex), byWind: namedWinds(byWind) })),
    findings: findingsOf(placed, analysis).map((finding) => ({
      ...finding,
      hexes: [...new Set(finding.hexes)].filter((hex) => contains(sheet, hex)).map(hexName),
    })),
  };
}
