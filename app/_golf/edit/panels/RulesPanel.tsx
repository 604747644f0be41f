import type { ReactNode } from 'react';
import { Button } from '@/app/_ui/Button';
import { Figures, MaybeStale } from '@/app/_ui/figures';
import { sum } from '@/lib/core/numbers';
import { isPlayable } from '@/lib/golf/course/course';
import { holesOf } from '@/lib/golf/course/holes-of-course';
import { setPar } from '@/lib/golf/edit/holes';
import { setRules } from '@/lib/golf/edit/rules';
import { rulesOf } from '@/lib/golf/rules/house-rules';
import type { ChangeableRules, Rules } from '@/lib/golf/rules/rulebook';
import { PresetChoice, RuleSwitches } from '../../RulesFields';
import { useCourse, useEditor } from '../context';
import { useAnalysisCache } from '../report/use-analysis-cache';

/** Other rules change every hole at once, so here all pars can be changed at once too. */
function ParUnderTheRules(): ReactNode {
  const { workspace } = useEditor();
  const cache = useAnalysisCache();
  const holes = holesOf(useCourse()).filter(({ hole }) => isPlayable(hole));
  const solved = holes.flatMap((placed) => {
    const known = cache.known('analysis', placed);
    return known ? { placed, isStale: known.isStale, ...known.value } : [];
  });
  if (holes.length === 0) return null;
  const isWhole = solved.length === holes.length;
  const isStale = !isWhole || solved.some((each) => each.isStale);
  const fits = solved.every(({ placed, suggestedPar }) => placed.hole.par === suggestedPar);
  const apply = (): void =>
    workspace.edit('Change the pars', (course) =>
      solved.reduce((each, { placed, suggestedPar }) => setPar(each, placed, suggestedPar), course),
    );
  return (
    <MaybeStale isStale={isStale}>
      <Figures
        items={[
          ['Par', sum(holes.map(({ hole }) => hole.par))],
          ['Best play', isWhole ? sum(solved.map((each) => each.expected)).toFixed(1) : '…'],
          ['Suggested par', isWhole ? sum(solved.map((each) => each.suggestedPar)) : '…'],
        ]}
      />
      <p className="muted">At {cache.store.getState().difficulty} difficulty, without focus.</p>
      <Button disabled={isStale || fits} onClick={apply}>
        Give every hole its suggested par
      </Button>
    </MaybeStale>
  );
}

export function RulesPanel(): ReactNode {
  const { workspace } = useEditor();
  const rules = rulesOf(useCourse());
  const change = (changed: Rules, name?: keyof ChangeableRules): void =>
    workspace.edit(
      'Change the rules',
      (course) => setRules(course, changed),
      name === 'local' ? 'local rules' : undefined,
    );
  return (
    <>
      <PresetChoice rules={rules} onChange={change} />
      <ParUnderTheRules />
      <RuleSwitches rules={rules} onChange={change} />
    </>
  );
}
