import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { seededRandom } from '../../../../lib/core/dice/random';
import { unwrap } from '../../../../lib/core/file/problem';
import { answerGame, needOf, playerUp, startGame } from '../../../../lib/golf/rules/game';
import { parseAnswer, writeAnswer } from '../../../../lib/golf/rules/notation';
import { RULEBOOK } from '../../../../lib/golf/rules/rulebook';
import { totalOf } from '../../../../lib/golf/rules/standings';
import { parseAnyFile } from '../../../../lib/work/any-file';
import { parseSavedGame, writeSavedGame } from '../../../../lib/work/saved-game';
import { holds, readProjectFile, readProjectText, withTodaysVersion } from '../../support';
import { playAtRandom } from '../support';

vi.setConfig({ testTimeout: 60_000 });

/** Never to be edited: every later version has to open it. */
const FROZEN = readProjectFile('tests/fixtures/frozen/golf-v1.game.json').toString();

const replay = ({ design, setup, answers }) => answers.reduce(answerGame, startGame(design, setup));

function changed(change) {
  const fields = JSON.parse(FROZEN);
  change(fields);
  return parseSavedGame(JSON.stringify(fields));
}

test('a saved game of version 1 opens whole', () => {
  const read = parseAnyFile(FROZEN);
  const record = unwrap(read);
  const file = JSON.parse(FROZEN);
  expect(read.warnings).toEqual([]);
  expect([record.setup, record.dice, record.design.name]).toEqual([
    { ...file.setup, rules: RULEBOOK, firstOrder: 'highest-chooses' },
    file.dice,
    'Pond Corner',
  ]);
  expect(record.answers.map(writeAnswer)).toEqual(file.answers.toSpliced(2, 0, 'order 2 1'));
  const game = replay(record);
  expect([needOf(game).kind, totalOf(game, 0), totalOf(game, 1)]).toEqual(['nothing', 42000, 61500]);
  expect(game.played.map(({ balls }) => balls[0].score)).toEqual([2, 4]);
});

test('an unfinished game of version 1 goes on as it began, whatever rules its course holds', () => {
  const opened = unwrap(parseSavedGame(readProjectText('tests/fixtures/frozen/golf-v1-unfinished.game.json')));
  const game = replay(unwrap(parseSavedGame(writeSavedGame(opened))));
  expect(game.played.map(({ wind, balls }) => [wind, balls.map(({ side, score }) => [side, score])])).toEqual([
    [
      2,
      [
        [2, 14],
        [0, 14],
        [1, 14],
      ],
    ],
  ]);
  expect([game.order, game.winds.slice(0, 2), playerUp(game)]).toEqual([[1, 0, 2], [2, 5], 1]);
  expect(playAtRandom(game, seededRandom('on')).end.played.length).toBeGreaterThanOrEqual(3);
});

test('a saved game of version 2 opens whole', () => {
  const text = readProjectText('tests/fixtures/frozen/golf-v2.game.json');
  const record = unwrap(parseSavedGame(text));
  const game = replay(record);
  expect(writeSavedGame(record)).toBe(withTodaysVersion(text));
  expect(game.played.map(({ wind, balls }) => [wind, balls.map(({ side, score }) => [side, score])])).toEqual([
    [
      3,
      [
        [1, 1],
        [0, 4],
      ],
    ],
  ]);
  expect([needOf(game).kind, game.hole.wind]).toEqual(['tee', 0]);
});

test('a saved game of version 3 opens whole, and is written as it was', () => {
  const text = readProjectText('tests/fixtures/frozen/golf-v3.game.json');
  expect(writeSavedGame(unwrap(parseSavedGame(text)))).toBe(text);
});

test('in a game of version 1 the highest roll starts, and those tied for it roll again', () => {
  const file = JSON.parse(readProjectText('tests/fixtures/frozen/golf-v1-unfinished.game.json'));
  const after = (...answers) => replay(unwrap(parseSavedGame(JSON.stringify({ ...file, answers }))));
  expect(playerUp(after('roll 2', 'roll 5', 'roll 5'))).toBe(1);
  expect(after('roll 2', 'roll 5', 'roll 5', 'roll 1', 'roll 2').order).toEqual([2, 0, 1]);
});

/** The engines of the releases played these games, and wrote down the cards. */
test.each(JSON.parse(readProjectText('tests/fixtures/frozen/released-games.json')))(
  'a game of $release replays to the same card (%#)',
  ({ file, holes, order, focus }) => {
    const game = replay(unwrap(parseSavedGame(writeSavedGame(unwrap(parseSavedGame(JSON.stringify(file)))))));
    const describeBall = ({ side, score, shots }) =>
      `side ${side} scores ${score} by ${shots.map(({ shot }) => shot.ball).join(' ')}`;
    const played = [...game.played, game.hole ?? []]
      .flat()
      .map(({ wind, balls }) => `wind ${wind}: ${balls.map(describeBall).join(', ')}`);
    expect([played, game.order, game.focus]).toEqual([holes, order, focus]);
  },
);

test.each([
  ['answers[1]', 'is not an answer', (file) => file.answers.splice(1, 1, 'juggle')],
  ['answers[0]', 'This roll needs 1 die', (file) => file.answers.splice(0, 1, 'roll 9')],
  ['answers[0]', 'The dice have to be rolled now.', (file) => file.answers.unshift('gimme')],
  ['setup', 'The course has no hole 2.', (file) => file.setup.holes.push(2)],
  ['setup.competition', 'stroke', (file) => Object.assign(file.setup, { competition: 'skins' })],
  ['course.sheets[0].terrain[1]', '', (file) => file.course.sheets[0].terrain.splice(1, 1, '.')],
  ['version', 'from a newer Hexlinks', (file) => Object.assign(file, { version: 4 })],
])('a fault at %s is named (%s)', (path, message, change) =>
  expect(changed(change).problems[0]).toMatchObject({ path, message: expect.stringContaining(message) }),
);

test.each(['', 'aim', 'aim up', 'aim N sideways 3', 'spin', 'wind none', 'tee 12', 'clock -1', 'curved spoon'])(
  '“%s” is no answer',
  (text) => expect(parseAnswer(text)).toBeNull(),
);

function expectGameOrProblem(read) {
  if (read.ok) expect(replay(read.value).setup).toBe(read.value.setup);
  else expect(read.problems[0].message).not.toBe('');
}

/** Every place in a tree of JSON, as its holder and its key. */
const placesIn = (value) =>
  typeof value === 'object' && value !== null
    ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
    : [];

test('any value in any place gives a game or a problem', () => {
  const anyValue = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.integer({ min: -1, max: 7 }), fc.constant(undefined));
  holds(
    fc.property(fc.nat(), anyValue, (at, value) =>
      expectGameOrProblem(
        changed((file) => {
          const places = placesIn(file);
          const [holder, key] = places[at % places.length];
          holder[key] = value;
        }),
      ),
    ),
    600,
  );
});

test('any answer at any step gives a game or a problem', () => {
  const verb = fc.constantFrom(...'roll aim spin wind tee drop clock keep reroll gimme curved straight'.split(' '));
  const word = fc.constantFrom(...'N se none left right 0 1 3 1e999 NaN B2 C1 D3 ZZ999 iron putter'.split(' '));
  holds(
    fc.property(fc.nat(), verb, fc.array(word, { maxLength: 3 }), (at, first, rest) =>
      expectGameOrProblem(changed(({ answers }) => answers.splice(at % answers.length, 0, [first, ...rest].join(' ')))),
    ),
    600,
  );
});

test('any damage to the text gives a game or a problem', () =>
  holds(
    fc.property(fc.nat(FROZEN.length), fc.nat(30), fc.string({ maxLength: 3 }), (at, cut, put) =>
      expectGameOrProblem(parseSavedGame(FROZEN.slice(0, at) + put + FROZEN.slice(at + cut))),
    ),
    400,
  ));
