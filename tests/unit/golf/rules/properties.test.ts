import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { seededRandom } from '../../../../lib/core/dice/random';
import { unwrap } from '../../../../lib/core/file/problem';
import { lieAt } from '../../../../lib/golf/course/field';
import { DIFFICULTIES } from '../../../../lib/golf/course/terrain';
import { writeCourse } from '../../../../lib/golf/course/write';
import { answerGame, startGame } from '../../../../lib/golf/rules/game';
import { rulesOf } from '../../../../lib/golf/rules/house-rules';
import { narrate } from '../../../../lib/golf/rules/narration';
import { FIRST_ORDERS } from '../../../../lib/golf/rules/setup';
import { parseSavedGame, writeSavedGame } from '../../../../lib/work/saved-game';
import { anyCourse, holds } from '../../support';
import { anyHouseRules, EVERY_COMPETITION, gameOn, playAtRandom, playersNamed } from '../support';

vi.setConfig({ testTimeout: 60_000 });

const anyGame = fc
  .record({
    course: anyCourse(12),
    competition: fc.constantFrom(...EVERY_COMPETITION),
    difficulty: fc.constantFrom(...DIFFICULTIES),
    firstOrder: fc.constantFrom(...FIRST_ORDERS),
    rules: fc.oneof(fc.constant({}), anyHouseRules).map((rules) => rulesOf({ rules })),
    seed: fc.nat(),
  })
  .map(({ course, competition, seed, ...setup }) =>
    playAtRandom(
      gameOn(course, { ...competition, ...setup, players: playersNamed('ABCD', setup.rules), focusPerHole: null }),
      seededRandom(seed),
    ),
  );

test('every game ends, with its balls on dry ground and possible scores', () =>
  holds(
    fc.property(anyGame, ({ end }) => {
      expect(end.played.length).toBeGreaterThan(0);
      expect(end.focus.filter((points) => !(points >= 0 && points <= 6))).toEqual([]);
      for (const { venue, balls } of end.played) {
        const shots = balls.flatMap((ball) => ball.shots.map(({ shot }) => shot));
        expect(shots.filter(({ ball }) => (lieAt(venue.field, ball) ?? 'water') === 'water')).toEqual([]);
        expect(shots.flatMap((shot) => narrate(shot)).join(' ')).not.toMatch(/undefined|NaN|null/);
        if (venue.number === null) continue;
        const { strokeLimit, pickUpScore } = end.setup.rules;
        const holed = Array.from({ length: strokeLimit }, (_, index) => index + 1);
        const possible = [...holed, pickUpScore, ...(end.setup.competition === 'match' ? [null] : [])];
        expect(possible).toEqual(expect.arrayContaining(balls.map(({ score }) => score)));
      }
    }),
  ));

test('a replay from any state gives the same game, as no answer changes an earlier state', () =>
  holds(
    fc.property(anyGame, fc.nat(), ({ states, answers, end }, step) => {
      const from = step % states.length;
      expect(answers.slice(from).reduce(answerGame, states[from])).toEqual(end);
    }),
    25,
  ));

test('a saved game reads back equal, and replays to the same end', () =>
  holds(
    fc.property(anyGame, ({ answers, end }) => {
      const record = { kind: 'golf-game', setup: end.setup, dice: { real: true, seed: 'é "1"' }, answers };
      const { design, ...read } = unwrap(parseSavedGame(writeSavedGame({ ...record, design: end.course })));
      expect(read).toEqual(record);
      expect(writeCourse(design)).toBe(writeCourse(end.course));
      const replayed = read.answers.reduce(answerGame, startGame(design, read.setup));
      expect(replayed.played.map(({ balls }) => balls)).toEqual(end.played.map(({ balls }) => balls));
    }),
    25,
  ));
