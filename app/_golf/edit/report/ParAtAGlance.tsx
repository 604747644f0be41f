import type { ReactNode } from 'react';
import { Button } from '@/app/_ui/Button';
import { MaybeStale } from '@/app/_ui/figures';
import type { HoleAnalysis } from '@/lib/golf/analysis/hole-analysis';
import { isPlayable } from '@/lib/golf/course/course';
import type { CourseHole } from '@/lib/golf/course/holes-of-course';
import { setPar } from '@/lib/golf/edit/holes';
import { useEditor } from '../context';
import { useAnalysisCache } from './use-analysis-cache';

export function ApplyPar({ hole, analysis }: { hole: CourseHole; analysis: HoleAnalysis }): ReactNode {
  const { workspace } = useEditor();
  const par = analysis.suggestedPar;
  const fits = par === hole.hole.par;
  if (fits && !hole.hole.fixedPar) return null;
  return (
    <Button onClick={() => workspace.edit('Change the par', (course) => setPar(course, hole, par))}>
      {fits ? 'Let the par follow' : `Make it par ${par}`}
    </Button>
  );
}

/** Sums a hole up in one line for its card. */
export function ParAtAGlance({ hole }: { hole: CourseHole }): ReactNode {
  const cache = useAnalysisCache();
  const known = isPlayable(hole.hole) && cache.known('analysis', hole);
  if (!known) return null;
  return (
    <MaybeStale isStale={known.isStale}>
      <div className="row">
        <span className="grow muted">
          Best play averages {known.value.expected.toFixed(2)} at {cache.store.getState().difficulty} difficulty
        </span>
        {!known.isStale && <ApplyPar hole={hole} analysis={known.value} />}
      </div>
    </MaybeStale>
  );
}
