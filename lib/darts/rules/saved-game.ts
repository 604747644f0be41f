import * as z from 'zod';
import { decimal, list, shouldBe, text } from '../../core/file/fields';
import { checkShape, currentVersion, type Fields, type FileFormat } from '../../core/file/format';
import { inline, writeJson } from '../../core/file/json-writer';
import type { Remarks } from '../../core/file/remarks';
import { type DiceSource, readEmbedded, replayAnswers, SAVED_GAME_FIELDS } from '../../core/file/saved-game';
import type { Board } from '../board/board';
import { BOARD_FORMAT, boardFields } from '../board/file';
import { answerDarts, DARTS_PLAYERS, startDarts, type Throw, type Thrower } from './game';
import { MOST_SCATTER_MM } from './throwing';

/** It holds its own copy of the board, so that no later edit can spoil it. */
export interface DartsRecord {
  readonly kind: 'darts-game';
  readonly design: Board;
  readonly setup: { readonly players: readonly Thrower[] };
  readonly dice: DiceSource;
  readonly answers: readonly Throw[];
}

/** `4 at 12.5 -3 80` is a face with x, y and angle; `4 on 1:1 2:3` a face with rings and sectors, from 1. */
export function writeThrow(thrown: Throw): string {
  if ('landing' in thrown) return `${thrown.face} at ${thrown.landing.x} ${thrown.landing.y} ${thrown.landing.turnDeg}`;
  return [thrown.face, 'on', ...thrown.areas.map(({ ring, sector }) => `${ring + 1}:${sector + 1}`)].join(' ');
}

export function parseThrow(line: string): Throw | null {
  const [first, how, ...words] = line.trim().toLowerCase().split(/\s+/);
  const face = Number(first);
  if (how === 'at' && words.length === 3 && words.every((word) => Math.abs(Number(word)) < 1e6)) {
    const [x, y, turnDeg] = words.map(Number);
    return { face, landing: { x, y, turnDeg } };
  }
  if (how !== 'on' || words.length > 500 || !words.every((word) => /^\d+:\d+$/.test(word))) return null;
  return {
    face,
    areas: words
      .map((word) => word.split(':').map(Number))
      .map(([ring, sector]) => ({ ring: ring - 1, sector: sector - 1 })),
  };
}

/** Far beyond any real game. It keeps a replay's time in proportion. */
const MOST_THROWS = 10_000;

const throwerSchema = z.object(
  { name: text(), scatterMm: decimal(0, MOST_SCATTER_MM), isBot: z.boolean(shouldBe('true or false')) },
  shouldBe('a player in { }'),
);

const schema = z.object({
  dice: SAVED_GAME_FIELDS.dice,
  answers: list(z.string(shouldBe('a throw in double quotes')), 'throws', 0, MOST_THROWS),
  setup: z.object(
    { players: list(throwerSchema, 'players', DARTS_PLAYERS.least, DARTS_PLAYERS.most) },
    shouldBe('a set-up in { }'),
  ),
});

function build(input: Fields, remarks: Remarks): DartsRecord | null {
  const fields = checkShape(schema, input, remarks);
  const design = readEmbedded('board', input.board, BOARD_FORMAT, remarks);
  if (!fields || !design) return null;
  const answers = replayAnswers(
    fields.answers,
    { start: () => startDarts(design, fields.setup.players), parse: parseThrow, advance: answerDarts },
    remarks,
  );
  return answers && { kind: 'darts-game', design, setup: fields.setup, dice: fields.dice, answers };
}

export const DARTS_GAME_FORMAT: FileFormat<DartsRecord> = { id: 'hexlinks-darts-game', migrations: [], build };

export const writeDartsRecord = ({ design, setup, dice, answers }: DartsRecord): string =>
  writeJson({
    format: DARTS_GAME_FORMAT.id,
    version: currentVersion(DARTS_GAME_FORMAT),
    setup: { players: setup.players.map(inline) },
    dice: inline(dice),
    board: boardFields(design),
    answers: answers.map(writeThrow),
  });
