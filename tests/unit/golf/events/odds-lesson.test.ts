import { expect, test } from 'vitest';
import { seededRandom } from '../../../../lib/core/dice/random';
import { mean, sum } from '../../../../lib/core/numbers';
import { casual } from '../../../../lib/golf/analysis/bots/casual';
import { playOut } from '../../../../lib/golf/analysis/bots/simulate';
import { analyzeHole } from '../../../../lib/golf/analysis/hole-analysis';
import { solid } from '../../../../lib/golf/course/terrain';
import { testerOverlay } from '../../../../lib/golf/drawing/tester-overlay';
import { reorderHole } from '../../../../lib/golf/edit/holes';
import { updateTiles } from '../../../../lib/golf/edit/paint';
import { holesIn, setupFor } from '../../../../lib/golf/events/event';
import { lossesOf } from '../../../../lib/golf/events/losses';
import { oddsOf } from '../../../../lib/golf/events/odds';
import { lessonOf } from '../../../../lib/golf/events/odds-lesson';
import { testedVersions } from '../../../../lib/golf/events/playtests';
import { countResult } from '../../../../lib/golf/events/result';
import { startGame } from '../../../../lib/golf/rules/game';
import { RULEBOOK } from '../../../../lib/golf/rules/rulebook';
import { playerNamed } from '../../../../lib/golf/rules/setup';
import { windFor } from '../../../../lib/golf/rules/wind';
import { hex } from '../../support';
import { ace, eventOn, LANES, SPLASH, scripted, withCards } from './support';

const EVENT = eventOn();

test('the best play is expected to score what the solver says of the event’s winds', () => {
  const byWind = holesIn(EVENT).map((hole) => analyzeHole(hole).byWind[windFor('monday', hole)]);
  const { bins, expected } = lessonOf(EVENT, oddsOf(EVENT), 'best', null);
  expect(expected).toBeCloseTo(sum(byWind), 4);
  expect(sum(bins.map(({ chance }) => chance))).toBeCloseTo(1, 5);
  const rolled = eventOn({ winds: '' });
  expect(lessonOf(rolled, oddsOf(rolled), 'best', 1).expected).toBeCloseTo(analyzeHole(holesIn(rolled)[1]).expected, 4);
});

test('a class of 2,000 casual bots fills the bins as the exact chances say', () => {
  const [random, start] = [seededRandom('class'), startGame(EVENT.course, setupFor(EVENT, playerNamed(RULEBOOK, '')))];
  const cards = Array.from({ length: 2000 }, (_, index) => [
    index,
    playOut(start, casual, random).played.map(({ balls }) => balls[0].score),
  ]);
  const lesson = lessonOf(withCards(EVENT, Object.fromEntries(cards)), oddsOf(EVENT), 'casual', null);
  for (const { players, chance } of lesson.bins) expect(Math.abs(players / 2000 - chance)).toBeLessThan(0.03);
  expect(Math.abs(lesson.mean - lesson.expected)).toBeLessThan(1.5 * lesson.margin);
});

test('bots and unfinished cards are no part of the class', () => {
  const event = withCards(EVENT, { Al: [3, 4], Bo: [5, null], Owl: { scores: [1, 1], isBot: true } });
  expect([null, 0].map((hole) => lessonOf(event, oddsOf(EVENT), 'best', hole).scores)).toEqual([[7], [3, 5]]);
});

const TESTED = [scripted(EVENT, 'Al', `${SPLASH}, next, ${ace('F7')}`), scripted(EVENT, 'Bo')].reduce(
  (event, result) => countResult(event, result).event,
  withCards(EVENT, { Cy: [5, null] }),
);

const sandAt = (name) => ({
  ...LANES,
  sheets: [updateTiles(LANES.sheets[0], [hex(name)], (tile) => ({ ...tile, wedges: solid('sand') }))],
});

test('testers’ shots are drawn, and what they lost is put where it happened', () => {
  const [version] = testedVersions([TESTED], LANES, 1);
  expect(version.rounds.map(({ name, score, shots }) => [name, score, shots.length])).toEqual([
    ['Cy', 5, 0],
    ['Al', 3, 2],
    ['Bo', 1, 1],
  ]);
  expect(testerOverlay(version).legend.map(([, text]) => text)).toEqual(['Al: 3', 'Bo: 1']);
  const { expected, places } = lossesOf(version);
  const { byWind, expected: overall } = analyzeHole(version.hole);
  const inWind = byWind[windFor('monday', version.hole)];
  expect(expected).toBeCloseTo(mean([overall, inWind, inWind]), 4);
  expect(places).toEqual([{ what: 'Into the water near B5', hex: hex('B5'), shots: 1, strokes: expect.closeTo(1, 0) }]);
});

test.each([
  ['paint on the hole', sandAt('C5'), { isCurrent: false, hasOtherRules: false }],
  ['paint on the next hole', sandAt('F5'), { isCurrent: true, hasOtherRules: false }],
  ['a new look', { ...LANES, name: 'Other', theme: 'desert' }, { isCurrent: true, hasOtherRules: false }],
  ['new rules', { ...LANES, rules: { wind: 'none' } }, { isCurrent: true, hasOtherRules: true }],
])('after %s a playtest is marked as it should be', (_edit, course, marks) => {
  expect(testedVersions([TESTED], course, 1)).toMatchObject([marks]);
});

test('rounds on one version are taken together, and the current version comes first', () => {
  const later = withCards(eventOn({}, sandAt('C5')), { Di: [2, 2] });
  const versions = testedVersions([TESTED, later, withCards(EVENT, { Ed: [4, 4] })], sandAt('C5'), 1);
  expect(versions.map(({ isCurrent, rounds }) => [isCurrent, rounds.length])).toEqual([
    [true, 1],
    [false, 4],
  ]);
});

test('rounds stay with their hole when the holes change places', () => {
  const swapped = { ...LANES, sheets: [reorderHole(LANES.sheets[0], 0, 1)] };
  const scoresOn = (number) =>
    testedVersions([TESTED], swapped, number).map(({ isCurrent, rounds }) => [
      isCurrent,
      rounds.map(({ score }) => score),
    ]);
  expect([1, 2].map(scoresOn)).toEqual([[[true, [1, 1]]], [[true, [5, 3, 1]]]]);
});
