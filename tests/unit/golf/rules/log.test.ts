import { expect, test } from 'vitest';
import { seededRandom } from '../../../../lib/core/dice/random';
import { explainLie } from '../../../../lib/golf/rules/commentary';
import { answerGame } from '../../../../lib/golf/rules/game';
import { logOf } from '../../../../lib/golf/rules/log';
import { RULEBOOK } from '../../../../lib/golf/rules/rulebook';
import { courseWith, hex } from '../../support';
import { answersIn, EVERY_COMPETITION, gameOn, playAtRandom, playersNamed } from '../support';

const HOLE = { par: 3, tees: ['A1'], cup: 'A3' };
const zones = [
  { points: 2, hexes: ['A2'] },
  { points: 3, hexes: ['A4'] },
];
const COURSE = courseWith({ terrain: [...'f....w'], holes: [HOLE, HOLE], range: { tees: ['A1'], zones } });

const shot = (distance) => `straight wedge, roll ${distance}, roll 1, aim S`;
const ACE = `tee A1, ${shot(2)}`;
const OUT = 'straight wedge, roll 1, roll 1, aim N';
const onRange = (distance) => `tee A1, ${shot(distance)}, roll 1 1`;

const textOf = (chapters) =>
  chapters
    .flatMap(({ title, entries }) => [`# ${title}`, ...entries.map((each) => `${each.title} ${each.text ?? ''}`)])
    .join('\n');

function told(script, { names = 'A', ...setup }) {
  const states = [gameOn(COURSE, { players: playersNamed(names), holes: [1], ...setup })];
  for (const answer of answersIn(script)) states.push(answerGame(states.at(-1), answer));
  return textOf(logOf(states, answersIn(script)));
}

const RANGE = { competition: 'range', rules: { ...RULEBOOK, focus: 0 } };

test.each([
  [
    'roll 2, roll 5, order 2 1',
    { names: 'AB', firstOrder: 'highest-chooses' },
    'B rolls 5 for the order of play. \nThe order of play is B, A.',
  ],
  ['roll 2 6', { focusPerHole: null }, 'A rolls 2 and 6, and starts with 2 focus points.'],
  ['roll 1, roll 4', { holes: [1, 2] }, 'The wind on hole 2 is rolled: a 4 blows to the south.'],
  [`roll 1, ${ACE}`, { competition: 'stableford' }, 'A: 1 (hole in one), 4 points.'],
  [`roll 1, ${ACE}, tee A1, ${OUT}`, { names: 'AB', competition: 'match' }, 'A wins the hole.'],
  [`roll 1, ${ACE}, ${ACE}`, { names: 'AB', competition: 'match' }, 'Nobody wins the hole'],
  [`roll 1, ${ACE}, ${ACE}`, { names: 'AB' }, 'are level, so a play-off follows on hole 1.'],
  [`roll 1, tee A1, ${OUT}`, {}, 'costs two strokes. The ball goes back to A1.'],
  [
    `roll 1, tee A1, ${Array(5).fill(OUT)}`,
    {},
    'costs two strokes. The limit of 10 strokes is reached: the ball is picked up, and scores 14.',
  ],
  [`roll 1, tee A1, ${OUT}`, RANGE, 'off the page. The ball is lost out of bounds: no points.'],
  [`roll 1, ${onRange(1)}`, RANGE, 'A zone is hit, for 2 points.'],
  [`roll 1, ${onRange(1)}, ${onRange(1)}`, RANGE, 'That zone was hit before: no points.'],
  [
    `roll 1, ${onRange(1)}, ${onRange(3)}`,
    RANGE,
    'for 3 points. That is every zone with a ball to spare: a bonus of 5 points.',
  ],
  [`roll 1, clock 0, ${ACE}, clock 61500`, { competition: 'speed' }, 'The clock stops at 1:01.5 for A.'],
  ['roll 1, tee A1, straight wedge, roll 4, drop A2', {}, 'Distance: 4 hexes.\nThe ball is dropped on A2.'],
])('the log of %s', (script, setup, words) => expect(told(script, setup)).toContain(words));

test.each(EVERY_COMPETITION)('the log of %j has every roll of the whole game', (kind) => {
  const start = gameOn(COURSE, {
    ...kind,
    players: playersNamed('ABCD'),
    focusPerHole: null,
    firstOrder: 'highest-chooses',
  });
  const { states, answers, end } = playAtRandom(start, seededRandom('log'));
  const chapters = logOf(states, answers);
  const rolls = textOf(chapters).match(/ rolls \d|is rolled:|Distance:|check (passed|failed)|Wind roll|Hill roll/g);
  expect(rolls).toHaveLength(answers.filter((answer) => answer.kind === 'roll').length);
  expect(chapters).toHaveLength(end.played.length + 1);
  expect(textOf(chapters)).not.toMatch(/undefined|NaN|null/);
});

test.each([
  ['A1', 'A tee always plays as fairway.'],
  ['A2', 'This fairway belongs to hole 2, so it plays as rough here.'],
  ['A4', 'The hex has fairway and rough, and counts as rough at standard difficulty.'],
  ['A5', null],
])('a lie at %s is explained', (name, words) => {
  const game = gameOn(
    courseWith({ terrain: [...'.fg.f'], areas: [...'12111'], mixed: { A4: 'ff....' }, holes: [HOLE, HOLE] }),
  );
  expect(explainLie(game, game.venues[0], hex(name))).toBe(words);
});
