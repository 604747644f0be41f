import { describe, expect, test } from 'vitest';
import { blockOf, contains, hexCountOf } from '../../../../lib/core/hex/grid';
import { meanScoreOf } from '../../../../lib/golf/analysis/hole-analysis';
import { coachHole } from '../../../../lib/golf/coach/coaching';
import { cleared } from '../../../../lib/golf/coach/hazards';
import { propose } from '../../../../lib/golf/coach/improve/search';
import { inItsWindow } from '../../../../lib/golf/coach/window';
import { hex } from '../../support';
import { HOLES, holeWith } from './holes';

const LARGE = { cols: 72, rows: 72 };

const pond = holeWith(
  4,
  'AJ46',
  'AJ25',
  [
    ['fairway', 'AJ43 AJ27', 3],
    ['water', 'AN25', 2],
    ['trees', 'AG35', 2],
  ],
  LARGE,
);

test('an ordinary page is its own window', () =>
  expect(inItsWindow(HOLES.cape, 'standard').sheet).toBe(HOLES.cape.sheet));

describe('on a large page', () => {
  test('the window is a small part of it, and the coach’s figures are those of the whole', () => {
    expect(hexCountOf(inItsWindow(pond, 'standard').sheet)).toBeLessThan(hexCountOf(LARGE) / 3);
    const { expected, hazards } = coachHole(pond, 'standard');
    const exact = meanScoreOf(pond);
    expect(expected).toBeCloseTo(exact, 3);
    expect(hazards).toHaveLength(2);
    for (const { terrain, hexes, cost } of hazards)
      expect(cost).toBeCloseTo(exact - meanScoreOf({ ...pond, sheet: cleared(pond.sheet, [terrain], hexes) }), 3);
  });

  test('it follows a way that leads far around a lake', () => {
    const strokes = [
      ['water', 'A36 AT36', 9],
      ['fairway', 'AJ50 BH48 BH24 AL22', 2],
    ];
    const around = holeWith(8, 'AJ50', 'AJ22', strokes, LARGE);
    const inWindow = inItsWindow(around, 'standard');
    expect(contains(inWindow.sheet, hex('BH36'))).toBe(true);
    expect(meanScoreOf(inWindow)).toBeCloseTo(meanScoreOf(around), 2);
  });

  test('a search has room for a longer hole, and gives back the whole sheet', () => {
    const request = { goal: { name: 'par', par: 5 }, difficulty: 'standard', seed: 'long' };
    const { sheet, measures } = propose(pond, request, 1);
    expect(blockOf(sheet)).toEqual(blockOf(pond.sheet));
    expect(Math.round(measures.expected)).toBe(5);
    expect(measures.expected).toBeCloseTo(meanScoreOf({ ...pond, sheet }), 2);
  });
});
