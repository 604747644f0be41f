import { describe, expect, test } from 'vitest';
import { line } from '../../../../lib/core/hex/figures';
import { findingsOf } from '../../../../lib/golf/analysis/findings';
import { analyzeHole } from '../../../../lib/golf/analysis/hole-analysis';
import { coachHole, measuresIn, windSpread } from '../../../../lib/golf/coach/coaching';
import { improveHoles } from '../../../../lib/golf/coach/improve/improve';
import { offersAmong } from '../../../../lib/golf/coach/improve/offers';
import { propose } from '../../../../lib/golf/coach/improve/search';
import { hasRealChoice } from '../../../../lib/golf/coach/verdict';
import { courseOf, terrainAt, tileAt } from '../../../../lib/golf/course/course';
import { findDesignProblems } from '../../../../lib/golf/course/design-problems';
import { holesOf } from '../../../../lib/golf/course/holes-of-course';
import { heldByLock, lockedHexesOf, withLocks } from '../../../../lib/golf/course/locks';
import { assignAreas } from '../../../../lib/golf/edit/areas';
import { changedHexes } from '../../../../lib/golf/edit/paint';
import { fixtureCourse, hex } from '../../support';
import { HOLES } from './holes';

const SLOW = { timeout: 120_000 };
const wish = (name, par, seed = 'test') => ({ goal: { name, par }, difficulty: 'standard', seed });
const holeOn = (sheet, index = 0) => holesOf(courseOf('', [sheet]))[index];
const seriousFindings = (hole) => findingsOf(hole, analyzeHole(hole)).filter(({ serious }) => serious);

describe('a bare hole', SLOW, () => {
  test.each(['lawn', 'shortLawn'])('%s keeps its par, and gets hazards that count', (name) => {
    const before = HOLES[name];
    const { sheet, improvements } = improveHoles(before.sheet, [before], {
      goal: 'choice',
      difficulty: 'standard',
      seed: 'test',
    });
    const after = holeOn(sheet);
    const coaching = coachHole(after, 'standard');
    expect([after.hole.par, Math.round(coaching.expected)]).toEqual([before.hole.par, before.hole.par]);
    expect(coaching.hazardCost).toBeGreaterThanOrEqual(0.15);
    expect(improvements[0].after).toEqual(measuresIn(coaching));
    expect([...seriousFindings(after), ...findDesignProblems(courseOf('', [sheet]))]).toEqual([]);
    if (name === 'lawn') expect([hasRealChoice(coaching), improvements[0].lack]).toEqual([true, null]);
  });

  test('gets the same edits from the same seed, and others from another', () => {
    const [first, again, other] = ['a', 'a', 'b'].map((seed) => propose(HOLES.shortLawn, wish('harder', 3, seed), 0));
    expect(again).toEqual(first);
    expect(other.sheet).not.toEqual(first.sheet);
  });
});

const improved = (hole, options) =>
  improveHoles(hole.sheet, [hole], { goal: 'choice', difficulty: 'standard', seed: 'test', ...options });

test('a hole without room falls short, and is told what would make room', SLOW, () => {
  const [{ after, lack, noRoom }] = improved(HOLES.narrow).improvements;
  expect([hasRealChoice(after), lack]).toEqual([false, 'there is still only one way to play it']);
  expect(noRoom).toContain('make the map larger');
});

describe('locks', SLOW, () => {
  const groundOf = (sheet, hexes) => hexes.map((each) => tileAt(sheet, each).wedges);

  test('a par 3 keeps its cove as a carry, and gets a fairway around it', () => {
    const before = HOLES.cove.sheet;
    const { sheet, improvements } = improved(HOLES.cove, { par: 3, keep: [hex('Q18')] });
    const { tees, cup, par } = sheet.holes[0];
    expect([par, sheet.locked]).toEqual([3, undefined]);
    expect(heldByLock(sheet, hex('Q18'))).toEqual(heldByLock(before, hex('Q18')));
    expect(line(tees[0], cup).map((each) => terrainAt(sheet, each))).toContain('water');
    expect(improvements[0].changes[0].what).toBe('A fairway around the water, on the left');
  });

  test.each([
    ['choice', 4, 1],
    ['harder', 4, 0],
    ['easier', 4, 2],
  ])('the goal %s leaves locked tees, a green and a fairway alone', (name, par, attempt) => {
    const sheet = withLocks(HOLES.lawn.sheet, ['N30', 'N9', ...(name === 'easier' ? [] : ['N20'])].map(hex));
    const [{ sheet: after }] = [attempt, attempt + 1, attempt + 2].flatMap(
      (each) => propose(holeOn(sheet), wish(name, par), each) ?? [],
    );
    const held = [...lockedHexesOf(sheet)];
    expect(groundOf(after, held)).toEqual(groundOf(sheet, held));
    expect(after.holes[0]).toMatchObject({ tees: [hex('N30')], cup: hex('N9') });
    expect(after.locked).toEqual(sheet.locked);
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

test('offers differ, and those that fall short wait for the end of the search', () => {
  const proposal = (lead, meetsGoal, gain, what = `idea ${lead}`) => ({
    lead,
    lack: meetsGoal ? null : 'it is dull',
    gain,
    changes: [{ what }],
  });
  const found = [
    proposal(0, false, 1),
    proposal(1, false, 2),
    proposal(2, true, 3),
    proposal(2, true, 9, 'again'),
    proposal(3, true, 4, 'idea 2'),
    proposal(4, false, 5),
  ];
  const leads = (some, isOver) => offersAmong(some, isOver).map(({ lead }) => lead);
  expect([leads(found.slice(0, 2), false), leads(found, false), leads(found, true)]).toEqual([[], [2], [2, 4, 1]]);
});
