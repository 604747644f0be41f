import * as z from 'zod';
import { oneOf } from '../../core/file/choice';
import { list, optional, shouldBe, text, wholeNumber } from '../../core/file/fields';
import type { Fields } from '../../core/file/format';
import { inline } from '../../core/file/json-writer';
import { LIMITS } from '../../core/file/limits';
import { type GameFormat, type GameRecord, gameFormat } from '../../core/file/saved-game';
import type { Course } from '../course/course';
import { COURSE_FORMAT } from '../course/read';
import { DIFFICULTIES } from '../course/terrain';
import { courseFields } from '../course/write';
import type { Answer } from './answers';
import { answerGame, startGame } from './game';
import { MOST_HANDICAP } from './handicaps';
import { changesIn, houseRulesSchema, RULE_RANGES, rulesOf } from './house-rules';
import { GOLF_GAME_MIGRATIONS } from './migrations';
import { parseAnswer, writeAnswer } from './notation';
import { MOST_FOCUS } from './rulebook';
import { BOT_NAMES, COMPETITIONS, FIRST_ORDERS, type GameSetup, MOST_PLAYERS, SIDE_KINDS } from './setup';

export type GolfRecord = GameRecord<'golf-game', Course, GameSetup, Answer>;

const MOST_ANSWERS = 500_000;

const playerSchema = z.object(
  {
    name: text(),
    accuracy: list(wholeNumber(1, 6), 'numbers', ...RULE_RANGES.accuracyNumbers),
    bot: oneOf(BOT_NAMES).nullable(),
    handicap: optional(wholeNumber(0, MOST_HANDICAP)),
  },
  shouldBe('a player in { }'),
);

const setupSchema = z.object(
  {
    rules: optional(houseRulesSchema).transform((rules) => rulesOf({ rules })),
    competition: oneOf(COMPETITIONS),
    sides: oneOf(SIDE_KINDS),
    players: list(playerSchema, 'players', 1, MOST_PLAYERS),
    holes: list(wholeNumber(1, LIMITS.courseHoles), 'holes', 0, LIMITS.courseHoles),
    rangeSheet: wholeNumber(0, LIMITS.courseHexes),
    difficulty: oneOf(DIFFICULTIES),
    firstOrder: oneOf(FIRST_ORDERS),
    winds: optional(text()),
    focusPerHole: wholeNumber(0, MOST_FOCUS).nullable(),
  },
  shouldBe('a set-up in { }'),
);

const setupFields = (setup: GameSetup): Fields => ({
  ...setup,
  rules: inline(changesIn(setup.rules)),
  players: setup.players.map(({ handicap, ...player }) => inline({ ...player, handicap: handicap || undefined })),
  holes: inline(setup.holes),
});

export const GOLF_GAME_FORMAT: GameFormat<GolfRecord> = gameFormat({
  kind: 'golf-game',
  migrations: GOLF_GAME_MIGRATIONS,
  design: { field: 'course', format: COURSE_FORMAT, write: courseFields },
  setup: { schema: setupSchema, write: setupFields },
  answers: { most: MOST_ANSWERS, parse: parseAnswer, write: writeAnswer },
  start: startGame,
  advance: answerGame,
});
