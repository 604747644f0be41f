import { type ReactNode, useEffect, useState } from 'react';
import { askOnce } from '@/app/_golf/analysis-worker';
import { isBundled } from '@/app/_store/bundled';
import { useDesign } from '@/app/_store/use-design';
import type { Workspace } from '@/app/_store/workspace';
import { Button } from '@/app/_ui/Button';
import { listAnd } from '@/lib/core/words';
import { type Course, type CourseHole, holesOf } from '@/lib/golf/course/course';
import { updateHole } from '@/lib/golf/edit/holes';
import { updateSheet } from '@/lib/golf/edit/paint';

type Renewal = CourseHole & { readonly tip?: string };

const renewed = (course: Course, { sheetIndex, holeIndex, tip }: Renewal): Course =>
  updateSheet(course, sheetIndex, (sheet) => updateHole(sheet, holeIndex, { tip }));

/** The coach's tips stop being true when the ground or the rules change. Here is the last chance to tell. */
export function StaleTips({ workspace }: { workspace: Workspace<Course> }): ReactNode {
  const course = useDesign(workspace);
  const [checked, setChecked] = useState<{ readonly course: Course; readonly stale: readonly Renewal[] } | null>(null);
  useEffect(() => {
    const holes = holesOf(course);
    if (isBundled(workspace.id) || !holes.some(({ hole }) => hole.tip)) return;
    return askOnce(
      (api) => api.trueTips(course),
      (tips) => {
        const renewals = holes.map((each) => ({ ...each, tip: tips[each.sheetIndex][each.holeIndex] }));
        setChecked({ course, stale: renewals.filter(({ hole, tip }) => tip !== hole.tip) });
      },
      // Nobody asked for this check, so its failure is no news.
      () => undefined,
    );
  }, [workspace, course]);
  if (checked?.course !== course || checked.stale.length === 0) return null;
  const { stale } = checked;
  const numbers = listAnd(stale.map(({ number }) => String(number)));
  return (
    <div className="row warning">
      <span className="grow">
        {stale.length > 1 ? `The coach’s tips for holes ${numbers} are` : `The coach’s tip for hole ${numbers} is`} no
        longer true.
      </span>
      <Button onClick={() => workspace.edit('Rewrite the tips', (each) => stale.reduce(renewed, each))}>Rewrite</Button>
    </div>
  );
}
