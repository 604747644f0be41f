import * as z from 'zod';
import { decimal, list, shouldBe, text } from '../../core/file/fields';
import { inline } from '../../core/file/json-writer';
import { type GameFormat, type GameRecord, gameFormat } from '../../core/file/saved-game';
import { AREA_KEYS, type Board, parseArea, writeArea } from '../board/board';
import { BOARD_FORMAT, boardFields } from '../board/file';
import { answerDarts, DARTS_PLAYERS, startDarts, type Throw, type Thrower } from './game';
import { MOST_SCATTER_MM } from './throwing';

interface DartsSetup {
  readonly players: readonly Thrower[];
}

export type DartsRecord = GameRecord<'darts-game', Board, DartsSetup, Throw>;

/** `4 at 12.5 -3 80` is a face with its x, y and angle, and `4 on 1:1 7` is a face with the areas that it touches. */
export function writeThrow(thrown: Throw): string {
  if ('landing' in thrown) return `${thrown.face} at ${thrown.landing.x} ${thrown.landing.y} ${thrown.landing.turnDeg}`;
  return [thrown.face, 'on', ...thrown.areas.map(writeArea)].join(' ');
}

export function parseThrow(line: string): Throw | null {
  const [first, how, ...words] = line.trim().toLowerCase().split(/\s+/);
  const face = Number(first);
  if (how === 'at' && words.length === 3 && words.every((word) => Math.abs(Number(word)) < 1e6)) {
    const [x, y, turnDeg] = words.map(Number);
    return { face, landing: { x, y, turnDeg } };
  }
  if (how !== 'on' || words.length > AREA_KEYS) return null;
  const areas = words.map(parseArea);
  return areas.every((area) => area !== null) ? { face, areas } : null;
}

/** This is far beyond any real game, and bounds the time that a replay takes. */
export const MOST_THROWS = 10_000;

const throwerSchema = z.object(
  { name: text(), scatterMm: decimal(0, MOST_SCATTER_MM), isBot: z.boolean(shouldBe('true or false')) },
  shouldBe('a player in { }'),
);

const setupSchema: z.ZodType<DartsSetup> = z.object(
  { players: list(throwerSchema, 'players', DARTS_PLAYERS.least, DARTS_PLAYERS.most) },
  shouldBe('a set-up in { }'),
);

export const DARTS_GAME_FORMAT: GameFormat<DartsRecord> = gameFormat({
  kind: 'darts-game',
  migrations: [],
  design: { field: 'board', format: BOARD_FORMAT, write: boardFields },
  setup: { schema: setupSchema, write: ({ players }) => ({ players: players.map(inline) }) },
  answers: { most: MOST_THROWS, parse: parseThrow, write: writeThrow },
  start: (board, { players }) => startDarts(board, players),
  advance: answerDarts,
});
