import { expect } from 'vitest';
import { reportOnHole } from '../../../../lib/golf/analysis/hole-report';
import { coachOnHole } from '../../../../lib/golf/coach/report';
import { tipBasisOf } from '../../../../lib/golf/coach/tip-basis';
import { findDesignProblems } from '../../../../lib/golf/course/design-problems';
import { holesOf } from '../../../../lib/golf/course/holes-of-course';
import { generateCourse } from '../../../../lib/golf/generate/generate';
import { rulesOf } from '../../../../lib/golf/rules/house-rules';
import { PRESETS } from '../../../../lib/golf/rules/presets';
import { RULEBOOK } from '../../../../lib/golf/rules/rulebook';

export const generate = ({ holes = 3, par = 4 * holes, ...rest } = {}, onProgress = undefined) =>
  generateCourse(
    { seed: 'test', holes, par, theme: 'parkland', paper: 'a4', withRange: false, rules: RULEBOOK, ...rest },
    onProgress,
  );

export const preset = (name) => rulesOf({ rules: PRESETS.find((each) => each.name === name).changes });

export const ideasOf = ({ landscapes }) => landscapes.flatMap(({ plans }) => plans.map(({ idea }) => idea));

export function expectSound(course) {
  expect(findDesignProblems(course)).toEqual([]);
  for (const hole of holesOf(course)) {
    const { par, suggestedPar, findings } = reportOnHole(hole);
    expect(par).toBe(suggestedPar);
    expect(hole.hole.coachTip.basis, 'its tip needs no renewing').toBe(tipBasisOf(hole, 'standard'));
    expect(findings.filter(({ serious }) => serious)).toEqual([]);
  }
}

/** Asks the coach itself, which shares no verdict with the generator. */
export function expectWorthPlaying(generated, { hasSoftHazards = false } = {}) {
  const reports = holesOf(generated.course).map((hole) => coachOnHole(hole));
  const costs = reports.map(({ hazardCost }) => hazardCost).sort((a, b) => a - b);
  if (!hasSoftHazards) expect(costs[Math.floor((costs.length - 1) / 2)]).toBeGreaterThanOrEqual(0.4);
  expect(reports.map(({ character }) => character)).not.toContain('dull');
  expect(reports.filter(({ aces }) => aces > 0.15).length).toBeLessThanOrEqual(reports.length / 9);
  expect(ideasOf(generated).filter((idea, index, all) => idea === all[index - 1])).toEqual([]);
  const asksQuestion = ({ choice, hasRealChoice }) => (hasSoftHazards ? choice !== null : hasRealChoice);
  const longs = reports.filter(({ par }) => par > 3);
  expect(longs.filter(asksQuestion).length).toBeGreaterThanOrEqual(longs.length / 2);
  return reports;
}
