import { useMemo } from 'react';
import { inEnglish } from '@/lib/core/language/catalog';
import type { HoleToSolve } from '@/lib/golf/analysis/hole-analysis';
import { hasStaleTip, tipBasisOf } from '@/lib/golf/coach/tip-basis';
import { sayTip } from '@/lib/golf/coach/tip-wording';
import type { Difficulty } from '@/lib/golf/course/terrain';
import { useAnalysis } from './analysis-worker';

/** Returns a hole's tip in words, or null while a worker renews a stale one. It is empty if there is no tip. */
export function useTip(
  { sheet, holeIndex, rules }: HoleToSolve,
  difficulty: Difficulty,
  isWindFixed = false,
): string | null {
  const newBasis = useMemo(() => {
    const hole = { sheet, holeIndex, rules };
    return hasStaleTip(hole, difficulty) ? tipBasisOf(hole, difficulty) : null;
  }, [sheet, holeIndex, rules, difficulty]);
  const coachTip = useAnalysis(
    [newBasis],
    newBasis === null ? null : (api) => api.tipFor({ sheet, holeIndex, rules }, difficulty),
  );
  const hole = sheet.holes[holeIndex];
  if (newBasis === null) return sayTip(inEnglish, { hole, holeIndex }, isWindFixed);
  return coachTip ? sayTip(inEnglish, { hole: { ...hole, coachTip }, holeIndex }, isWindFixed) : null;
}
