import * as z from 'zod';
import { oneOf } from '../../core/file/choice';
import { list, shouldBe, text, wholeNumber } from '../../core/file/fields';
import { inline } from '../../core/file/json-writer';
import { LIMITS } from '../../core/file/limits';
import type { GameFormat, GameRecord } from '../../core/file/saved-game';
import { gameFormat } from '../../core/file/saved-game';
import type { Course } from '../course/course';
import { COURSE_FORMAT } from '../course/read';
import { DIFFICULTIES } from '../course/terrain';
import { courseFields } from '../course/write';
import type { Answer } from './answers';
import { answerGame, startGame } from './game';
import { parseAnswer, writeAnswer } from './notation';
import { BOT_NAMES, COMPETITIONS, type GameSetup, MOST_FOCUS, MOST_PLAYERS, SIDE_KINDS } from './setup';

export type GolfRecord = GameRecord<'golf-game', Course, GameSetup, Answer>;

const MOST_ANSWERS = 500_000;

const playerSchema = z.object(
  { name: text(), accuracy: list(wholeNumber(1, 6), 'numbers', 4, 4), bot: oneOf(BOT_NAMES).nullable() },
  shouldBe('a player in { }'),
);

const setupSchema = z.object(
  {
    competition: oneOf(COMPETITIONS),
    sides: oneOf(SIDE_KINDS),
    players: list(playerSchema, 'players', 1, MOST_PLAYERS),
    holes: list(wholeNumber(1, LIMITS.courseHoles), 'holes', 0, LIMITS.courseHoles),
    rangeSheet: wholeNumber(0, LIMITS.courseHexes),
    difficulty: oneOf(DIFFICULTIES),
    firstOrder: oneOf(['listed', 'dice']),
    focusPerHole: wholeNumber(0, MOST_FOCUS).nullable(),
  },
  shouldBe('a set-up in { }'),
);

export const GOLF_GAME_FORMAT: GameFormat<GolfRecord> = gameFormat({
  kind: 'golf-game',
  migrations: [],
  design: { field: 'course', format: COURSE_FORMAT, write: courseFields },
  setup: {
    schema: setupSchema,
    write: (setup: GameSetup) => ({ ...setup, players: setup.players.map(inline), holes: inline(setup.holes) }),
  },
  answers: { most: MOST_ANSWERS, parse: parseAnswer, write: writeAnswer },
  start: startGame,
  advance: answerGame,
});
