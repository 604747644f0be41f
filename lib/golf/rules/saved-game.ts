import * as z from 'zod';
import { oneOf } from '../../core/file/choice';
import { list, shouldBe, text, wholeNumber } from '../../core/file/fields';
import { checkShape, currentVersion, type Fields, type FileFormat } from '../../core/file/format';
import { inline, writeJson } from '../../core/file/json-writer';
import { LIMITS } from '../../core/file/limits';
import type { Remarks } from '../../core/file/remarks';
import { type DiceSource, readEmbedded, replayAnswers, SAVED_GAME_FIELDS } from '../../core/file/saved-game';
import type { Course } from '../course/course';
import { COURSE_FORMAT } from '../course/read';
import { DIFFICULTIES } from '../course/terrain';
import { courseFields } from '../course/write';
import type { Answer } from './answers';
import { answerGame, startGame } from './game';
import { parseAnswer, writeAnswer } from './notation';
import { BOT_NAMES, COMPETITIONS, type GameSetup, MOST_FOCUS, MOST_PLAYERS, SIDE_KINDS } from './setup';

/** It holds its own copy of the course, so that no later edit can spoil it. */
export interface GolfRecord {
  readonly kind: 'golf-game';
  readonly design: Course;
  readonly setup: GameSetup;
  readonly dice: DiceSource;
  readonly answers: readonly Answer[];
}

const playerSchema = z.object(
  { name: text(), accuracy: list(wholeNumber(1, 6), 'numbers', 4, 4), bot: oneOf(BOT_NAMES).nullable() },
  shouldBe('a player in { }'),
);

const schema = z.object({
  ...SAVED_GAME_FIELDS,
  setup: z.object(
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
  ),
});

function build(input: Fields, remarks: Remarks): GolfRecord | null {
  const fields = checkShape(schema, input, remarks);
  const design = readEmbedded('course', input.course, COURSE_FORMAT, remarks);
  if (!fields || !design) return null;
  const answers = replayAnswers(
    fields.answers,
    { start: () => startGame(design, fields.setup), parse: parseAnswer, advance: answerGame },
    remarks,
  );
  return answers && { kind: 'golf-game', design, setup: fields.setup, dice: fields.dice, answers };
}

export const GOLF_GAME_FORMAT: FileFormat<GolfRecord> = { id: 'hexlinks-golf-game', migrations: [], build };

export const writeGolfRecord = ({ design, setup, dice, answers }: GolfRecord): string =>
  writeJson({
    format: GOLF_GAME_FORMAT.id,
    version: currentVersion(GOLF_GAME_FORMAT),
    setup: { ...setup, players: setup.players.map(inline), holes: inline(setup.holes) },
    dice: inline(dice),
    course: courseFields(design),
    answers: inline(answers.map(writeAnswer)),
  });
