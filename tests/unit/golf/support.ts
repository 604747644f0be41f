import fc from 'fast-check';
import { hexAt } from '../../../lib/core/hex/hex';
import { hexName } from '../../../lib/core/hex/names';
import { choicesFor } from '../../../lib/golf/rules/answers';
import { answerGame, needOf, startGame } from '../../../lib/golf/rules/game';
import { RULE_RANGES } from '../../../lib/golf/rules/house-rules';
import { parseAnswer } from '../../../lib/golf/rules/notation';
import { RULEBOOK, WIND_STRENGTHS } from '../../../lib/golf/rules/rulebook';
import { defaultSetup, playerNamed } from '../../../lib/golf/rules/setup';

/** Answers in the notation of saved games, with commas between them. */
export const answersIn = (script) =>
  script
    .split(',')
    .filter((line) => line.trim())
    .map((line) => {
      const answer = parseAnswer(line);
      if (!answer) throw new Error(`Not an answer: ${line}`);
      return answer;
    });

export const play = (game, ...scripts) => scripts.flatMap(answersIn).reduce(answerGame, game);

/** Rows of one terrain, but for some hexes: `{ t: 'A1 B2' }` plants two trees. */
export function ground(cols, rows, fill, spots = {}) {
  const codeAt = (name) => Object.keys(spots).find((code) => spots[code].split(' ').includes(name)) ?? fill;
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => codeAt(hexName(hexAt(col, row)))).join(''),
  );
}

export const playersNamed = (names, rules = RULEBOOK) => [...names].map((name) => playerNamed(rules, name));

/** Nobody has focus unless the set-up says so, which keeps scripts short. Checks pass on 1 to 4. */
export const gameOn = (course, setup = {}) => startGame(course, { ...defaultSetup(course), focusPerHole: 0, ...setup });

/** Plays to the end with random legal choices, and gives every state and answer on the way. */
export function playAtRandom(start, random) {
  const states = [start];
  const answers = [];
  for (let need = needOf(start); need.kind !== 'nothing'; need = needOf(states.at(-1))) {
    if (answers.length > 100_000) throw new Error('The game does not end.');
    if (need.kind === 'roll') answers.push({ kind: 'roll', dice: random.dice(need.dice) });
    else if (need.kind === 'clock') answers.push({ kind: 'clock', atMs: answers.length * 1000 });
    else if (need.kind === 'order') answers.push({ kind: 'order', sides: random.shuffle(need.sides) });
    else answers.push(random.pick(choicesFor(need)));
    states.push(answerGame(states.at(-1), answers.at(-1)));
  }
  return { states, answers, end: states.at(-1) };
}

export const EVERY_COMPETITION = [
  ...['stroke', 'match'].flatMap((competition) =>
    ['singles', 'foursomes', 'four-ball'].map((sides) => ({ competition, sides })),
  ),
  ...['stableford', 'speed', 'range'].map((competition) => ({ competition, sides: 'singles' })),
];

const within = ([min, max]) => fc.integer({ min, max });

/** Any house rules that a file may hold. */
export const anyHouseRules = fc
  .record({
    ...Object.fromEntries(Object.entries(RULE_RANGES).map(([name, range]) => [name, within(range)])),
    focus: fc.oneof(fc.constant('rolled'), within(RULE_RANGES.focus)),
    wind: fc.constantFrom(...WIND_STRENGTHS),
    windAfterPutts: fc.boolean(),
    curves: fc.boolean(),
    spin: fc.boolean(),
  })
  .map((rules) => ({ ...rules, pickUpScore: Math.max(rules.pickUpScore, rules.strokeLimit) }));

/** Also changes the numbers of a shot that no house rule can. */
export const anyRules = fc
  .record({
    sandWedgeDice: within([1, 2]),
    putterDice: within([1, 2]),
    fluffsUpTo: fc.record({ rough: within([0, 2]), trees: within([0, 2]), sand: within([0, 2]) }),
    shortestLeg: within([1, 4]),
    shortestPuttLeg: within([1, 3]),
  })
  .chain((fixed) => anyHouseRules.map((house) => ({ ...RULEBOOK, ...house, ...fixed })));
