/** Lists what the report can ask about a course, and what each answer depends on. */

import type { Remote } from 'comlink';
import { serialNumberOf } from '@/lib/core/cache';
import { blockOf } from '@/lib/core/hex/grid';
import type { GolfFinding } from '@/lib/golf/analysis/findings';
import type { HoleAnalysis } from '@/lib/golf/analysis/hole-analysis';
import type { Bite } from '@/lib/golf/coach/bite';
import type { Coaching } from '@/lib/golf/coach/coaching';
import { teesAndCupOf } from '@/lib/golf/course/course';
import type { CourseHole } from '@/lib/golf/course/holes-of-course';
import type { Difficulty, HazardTerrain } from '@/lib/golf/course/terrain';
import { changesIn, rulesOf } from '@/lib/golf/rules/house-rules';
import type { AnalysisApi } from '../../analysis.worker';

export interface Results extends Record<`bite-${HazardTerrain}`, readonly Bite[]> {
  readonly analysis: HoleAnalysis;
  readonly coaching: Coaching;
  /** This is the coaching of an earlier version. */
  readonly baseline: Coaching;
  readonly focus: readonly number[];
  readonly range: readonly GolfFinding[];
}

export type Topic = keyof Results;

/** The subject is a hole, or the range's page for the topic `range`. */
export type Subject = Pick<CourseHole, 'sheet' | 'sheetIndex' | 'holeIndex' | 'rules'>;

export type Question = readonly [Topic, Subject];

type Work<T> = (api: Remote<AnalysisApi>, subject: Subject, difficulty: Difficulty) => Promise<T>;

const coaching: Work<Coaching> = (api, subject, difficulty) => api.coachHole(subject, difficulty);
const bite =
  (terrain: HazardTerrain): Work<readonly Bite[]> =>
  (api, subject, difficulty) =>
    api.bitesOf(subject, difficulty, terrain);

export const WORK: { [Name in Topic]: Work<Results[Name]> } = {
  analysis: (api, subject, difficulty) => api.analyzeHole(subject, { difficulty, focus: 0 }),
  coaching,
  baseline: coaching,
  focus: (api, subject, difficulty) => api.worthOfFocus(subject, difficulty),
  range: (api, subject, difficulty) => api.rangeFindingsOf(subject.sheet, rulesOf(subject), difficulty),
  'bite-sand': bite('sand'),
  'bite-trees': bite('trees'),
  'bite-water': bite('water'),
};

/** Two questions with the same basis have the same answer. Names, pars and rules in words are not part of it. */
export function basisOf([topic, { sheet, holeIndex, rules }]: Question): string {
  const pieces =
    topic === 'range'
      ? [sheet.range?.tees, sheet.range?.zones.map((zone) => zone.hexes)]
      : [holeIndex, teesAndCupOf(sheet.holes[holeIndex])];
  const played = changesIn({ ...rulesOf({ rules }), local: '' });
  return JSON.stringify([
    topic === 'baseline' ? 'coaching' : topic,
    serialNumberOf(sheet.tiles),
    blockOf(sheet),
    pieces,
    played,
  ]);
}
