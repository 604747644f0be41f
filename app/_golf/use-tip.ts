import { useEffect, useMemo, useState } from 'react';
import { inEnglish } from '@/lib/core/language/catalog';
import type { HoleToSolve } from '@/lib/golf/analysis/hole-analysis';
import { basisOf, hasStaleTip } from '@/lib/golf/coach/tip-basis';
import { sayTip } from '@/lib/golf/coach/tip-wording';
import type { CoachTip } from '@/lib/golf/course/coach-tip';
import type { Difficulty } from '@/lib/golf/course/terrain';
import { askOnce } from './analysis-worker';

/** A hole's tip in words. It is null while a worker renews a stale one, and empty if there is none. */
export function useTip(
  { sheet, holeIndex, rules }: HoleToSolve,
  difficulty: Difficulty,
  isWindFixed = false,
): string | null {
  const [renewed, setRenewed] = useState<CoachTip>();
  const [isStale, isRenewed] = useMemo(() => {
    const hole = { sheet, holeIndex, rules };
    return [hasStaleTip(hole, difficulty), renewed?.basis === basisOf(hole, difficulty)];
  }, [sheet, holeIndex, rules, difficulty, renewed]);
  const isWaiting = isStale && !isRenewed;
  useEffect(() => {
    if (isWaiting) return askOnce((api) => api.tipFor({ sheet, holeIndex, rules }, difficulty), setRenewed);
  }, [isWaiting, sheet, holeIndex, rules, difficulty]);
  const hole = sheet.holes[holeIndex];
  return isWaiting ? null : sayTip(inEnglish, isStale ? { ...hole, coachTip: renewed } : hole, isWindFixed);
}
