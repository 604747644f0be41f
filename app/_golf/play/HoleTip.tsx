import type { ReactNode } from 'react';
import { shortened } from '@/lib/core/words';
import { LONGEST_TIP } from '@/lib/golf/course/course';
import type { CourseHole } from '@/lib/golf/course/holes-of-course';
import type { GameSetup } from '@/lib/golf/rules/setup';
import { useTip } from '../use-tip';

/** A game may have other rules than its course, and the tip follows the game's. */
export function HoleTip({ hole, setup }: { hole: CourseHole; setup: GameSetup }): ReactNode {
  const tip = useTip({ ...hole, rules: setup.rules }, setup.difficulty, Boolean(setup.winds));
  if (!tip) return null;
  return (
    <p className="muted">
      <strong>Tip:</strong> {shortened(tip, LONGEST_TIP)}
    </p>
  );
}
