import { describe, expect, test } from 'vitest';
import { SHEET_FOR_PAPER } from '../../../../lib/golf/course/sheet-for-paper';
import { estimateHexMm } from '../../../../lib/golf/print/hex-size';
import { PRESETS } from '../../../../lib/golf/rules/presets';
import { courseWith } from '../../support';
import { hexMmOn, nameless, POND, plainCourse, plan, printed, STARTER } from './printing';

const JUNIOR = PRESETS[1].changes;
const EVERY_PART = { include: ['rules', 'scorecards', 'report'], winds: 'monday' };

const textOf = async (course, options) => (await printed(course, options)).text.replace(/\s+/g, ' ');

test('a course by the rulebook has no local rules, and says that water catches a blown ball', async () => {
  const text = await textOf(POND, { include: ['rules'] });
  expect(text).not.toMatch(/local rules/i);
  expect(text).toMatch(/ends in water, however it got there.*last dry hex.*stops in the first hazard/);
});

test('every page follows the house rules', async () => {
  const rules = {
    woodDice: 4,
    roughPenalty: 1,
    wind: 'light',
    waterCost: 3,
    strokeLimit: 6,
    pickUpScore: 8,
    local: '<b>No</b> shouting.',
  };
  const { pages } = await printed({ ...POND, rules }, EVERY_PART);
  const texts = pages.map(({ text }) => text.replace(/\s+/g, ' '));
  const guide = texts.filter((text) => text.startsWith('How to play')).join(' ');
  const card = texts.find((text) => /Name Accuracy Focus/.test(text));
  for (const words of [
    'wood rolls 4 dice',
    'subtract 1 from the roll',
    'half their difference',
    'in water counts as 3 strokes',
    'If you now have 6 or more',
    'score 8 for the hole',
    'Local rules <b>No</b> shouting.',
  ])
    expect(card).toContain(words);
  expect(guide).toContain('need 4 dice');
});

test('a card that teaches the house rules has no list of them', async () => {
  expect(await textOf({ ...POND, rules: JUNIOR })).not.toMatch(/local rules/i);
});

test('what the rules do not have is left off every page', async () => {
  const rules = { wind: 'none', curves: false, spin: false, focus: 0, gimmeHexes: 0, accuracyNumbers: 6 };
  // The report says that its figures are those of play with no focus.
  expect((await textOf({ ...nameless(STARTER), rules }, EVERY_PART)).replaceAll(/no focus/gi, '')).not.toMatch(
    /wind|curve|spin|focus|gimme|accuracy|check/i,
  );
});

test('only a course with painted out of bounds speaks of its hatching', async () => {
  const [plain, painted] = await Promise.all(
    ['f.g', 'fxg'].map((row) => textOf(courseWith({ terrain: [row], holes: [{ par: 3, tees: ['A1'], cup: 'C1' }] }))),
  );
  expect(plain).toMatch(/Off the page .{0,30}a ball that ends beyond/);
  expect(painted).toMatch(/Out of bounds .{0,30}a ball that ends on a hatched hex/);
});

test('long rules in words are cut with a warning', async () => {
  const { text, warnings } = await printed({ ...POND, rules: { local: `${'word '.repeat(5000)}end` } });
  expect(text).toContain('word …');
  expect(warnings).toEqual([expect.stringContaining('first 600 characters')]);
});

test('a report is more work under rules that give the solver more to try', async () => {
  const effortOf = async (rules, include) => (await plan({ ...STARTER, rules }, { include })).effort;
  const reportUnder = async (rules) => (await effortOf(rules, ['report'])) - (await effortOf(rules, []));
  const usual = await reportUnder({});
  expect(await reportUnder({ strokeLimit: 5 })).toBeCloseTo(usual / 2);
  expect(await reportUnder({ wedgeDice: 4, ironDice: 4, woodDice: 4 })).toBeGreaterThan(3 * usual);
});

describe.each(['a4', 'letter'])('on %s', (paper) => {
  test.each([JUNIOR, { spin: false }, { ...JUNIOR, local: 'One more try. '.repeat(20) }])(
    'the estimate of the hexes allows for box %#',
    async (rules) => {
      const course = { ...plainCourse({ ...SHEET_FOR_PAPER[paper], holes: 3 }), rules };
      const [page] = (await printed(course, { paper })).pages;
      expect(Math.abs(estimateHexMm(course, 0, paper)[0] / hexMmOn(page) - 1)).toBeLessThan(0.03);
    },
  );

  test('the starter still prints large enough under Junior rules', async () =>
    expect((await printed({ ...STARTER, rules: JUNIOR }, { paper })).warnings).toEqual([]));
});
