import { describe, expect, test } from 'vitest';
import { findingsOf } from '../../../../lib/golf/analysis/findings';
import { analyzeHole } from '../../../../lib/golf/analysis/hole-analysis';
import { coachHole, measuresIn, windSpread } from '../../../../lib/golf/coach/coaching';
import { improveHoles } from '../../../../lib/golf/coach/improve/improve';
import { offersAmong } from '../../../../lib/golf/coach/improve/offers';
import { propose } from '../../../../lib/golf/coach/improve/search';
import { characterOf } from '../../../../lib/golf/coach/verdict';
import { courseOf, tileAt } from '../../../../lib/golf/course/course';
import { findDesignProblems } from '../../../../lib/golf/course/design-problems';
import { holesOf } from '../../../../lib/golf/course/holes-of-course';
import { assignAreas } from '../../../../lib/golf/edit/areas';
import { changedHexes } from '../../../../lib/golf/edit/paint';
import { fixtureCourse } from '../../support';
import { HOLES } from './holes';

const SLOW = { timeout: 120_000 };
const wish = (name, par, seed = 'test') => ({ goal: { name, par }, difficulty: 'standard', seed });
const holeOn = (sheet, index = 0) => holesOf(courseOf('', [sheet]))[index];
const seriousFindings = (hole) => findingsOf(hole, analyzeHole(hole)).filter(({ serious }) => serious);

describe('a bare hole', SLOW, () => {
  test.each(['lawn', 'shortLawn'])('%s keeps its par, and gets hazards that cost 0.3 strokes or more', (name) => {
    const before = HOLES[name];
    const { sheet, improvements } = improveHoles(before.sheet, [before], {
      goal: 'choice',
      difficulty: 'standard',
      seed: 'test',
    });
    const after = holeOn(sheet);
    const coaching = coachHole(after, 'standard');
    expect([after.hole.par, Math.round(coaching.expected)]).toEqual([before.hole.par, before.hole.par]);
    expect(coaching.hazardCost).toBeGreaterThanOrEqual(0.3);
    expect(improvements[0].after).toEqual(measuresIn(coaching));
    expect([...seriousFindings(after), ...findDesignProblems(courseOf('', [sheet]))]).toEqual([]);
    if (name === 'lawn') expect(characterOf(coaching)).toBe('risk-and-reward');
  });

  test('gets the same edits from the same seed, and others from another', () => {
    const [first, again, other] = ['a', 'a', 'b'].map((seed) => propose(HOLES.shortLawn, wish('choice', 3, seed), 0));
    expect(again).toEqual(first);
    expect(other.sheet).not.toEqual(first.sheet);
  });
});

describe('each goal is approached', SLOW, () => {
  const { lawn } = HOLES;
  const before = analyzeHole(lawn);
  test.each([
    ['harder', 4, 0, (after) => after.expected > before.expected + 0.3],
    ['easier', 4, 0, (after) => after.expected < before.expected - 0.3],
    ['fairer', 4, 4, (after) => windSpread(after) < 0.85 * windSpread(before)],
    ['par', 3, 0, (after, hole) => after.suggestedPar === 3 && hole.par === 3],
    ['par', 5, 1, (after, hole) => after.suggestedPar === 5 && hole.par === 5],
  ])('%s, par %i', (name, par, attempt, isMet) => {
    const after = holeOn(propose(lawn, wish(name, par), attempt).sheet);
    expect(isMet(analyzeHole(after), after.hole)).toBe(true);
    expect(seriousFindings(after)).toEqual([]);
  });
});

test('edits stay in the hole’s own ground, and spoil no other hole', SLOW, () => {
  const sheet = assignAreas(fixtureCourse('three-lanes').sheets[0]);
  const proposals = [0, 1, 2].flatMap(
    (attempt) => propose(holeOn(sheet, 1), wish('harder', sheet.holes[1].par), attempt) ?? [],
  );
  expect(proposals.length).toBeGreaterThan(0);
  for (const { sheet: after } of proposals) {
    expect(new Set(changedHexes(sheet, after).map((hex) => tileAt(sheet, hex).area))).toEqual(new Set([1]));
    for (const other of [0, 2]) {
      expect(after.holes[other]).toBe(sheet.holes[other]);
      const [was, is] = [sheet, after].map((each) => analyzeHole(holeOn(each, other)).expected);
      expect(Math.abs(is - was)).toBeLessThanOrEqual(0.05);
    }
  }
});

test('offers differ, and none is taken back when more are found', () => {
  const proposal = (lead, meetsGoal, gain, what = `idea ${lead}`) => ({ lead, meetsGoal, gain, changes: [{ what }] });
  const found = [
    proposal(0, false, 1),
    proposal(1, false, 2),
    proposal(2, true, 3),
    proposal(2, true, 9, 'again'),
    proposal(3, true, 4, 'idea 2'),
    proposal(4, false, 5),
  ];
  const leads = (some, isOver) => offersAmong(some, isOver).map(({ lead }) => lead);
  expect([leads(found.slice(0, 2), false), leads(found, false), leads(found, true)]).toEqual([[0], [0, 2], [0, 2, 4]]);
});
