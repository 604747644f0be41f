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
  expect(text).toMatch(/first hazard in its way catches it.*ends in water, however it got there.*last dry hex/);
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
  const at = texts.findIndex((text) => text.includes('Accuracy Write 4 different numbers from 1 to 6.'));
  for (const words of [
    'need 4 dice',
    'wood rolls 4 dice',
    'Take 1 off the roll',
    'half their difference',
    'costs 3 strokes in all',
    'No</b> shouting.',
  ])
    expect(texts.slice(0, at).join(' ')).toContain(words);
  for (const words of [
    'Local rules',
    'The wood rolls 4 dice.',
    '<b>No</b> shouting.',
    'Roll −1',
    'Water 3 strokes',
    'Off the sheet 2 strokes',
    'after 6? Score 8',
  ])
    expect(texts[at]).toContain(words);
});

test('what the rules do not have is left off every page', async () => {
  const rules = { wind: 'none', curves: false, spin: false, focus: 0, gimmeHexes: 0, accuracyNumbers: 6 };
  const unsaid = /No wind\.|No spin\.|[Nn]o focus|No gimmes\.|Every check passes/g;
  expect((await textOf({ ...nameless(STARTER), rules }, EVERY_PART)).replace(unsaid, '')).not.toMatch(
    /wind|curve|spin|focus|gimme|accuracy|check/i,
  );
});

test('only a sheet with out of bounds has it in its legend', async () => {
  const { pages } = await printed(courseWith({ terrain: ['f.g'] }, { terrain: ['fxg'] }));
  expect(pages.map(({ text }) => text.includes('Out of bounds'))).toEqual([false, true]);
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
