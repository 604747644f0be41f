/** Every saved game is a design, a set-up, and answers that are checked by replaying them. */
import * as z from 'zod';
import { quote } from '../words';
import type { Diagnostics, FieldPath } from './diagnostics';
import { list, optional, shouldBe, text } from './fields';
import { checkShape, currentVersion, type FileFormat, type Migration, readEmbedded } from './format';
import { inline, writeJson } from './json-writer';
import { GAME_FILE_BYTES } from './limits';
import { Refusal } from './problem';

/** The players roll real dice, or else the screen rolls, from the seed unless that is empty. */
export interface DiceSource {
  readonly real: boolean;
  readonly seed: string;
}

/** A record holds its own copy of the design, so that no later edit can spoil it. */
export interface GameRecord<Kind, Design, Setup, Answer> {
  readonly kind: Kind;
  readonly design: Design;
  readonly setup: Setup;
  readonly dice: DiceSource;
  readonly answers: readonly Answer[];
}

/** Each game supplies these parts of its format. Every `write` returns fields that are ready for `writeJson`. */
interface GameParts<Kind, Design, Setup, Answer, State> {
  readonly kind: Kind;
  readonly migrations: readonly Migration[];
  readonly design: { readonly field: string; readonly format: FileFormat<Design>; write(design: Design): unknown };
  readonly setup: { readonly schema: z.ZodType<Setup>; write(setup: Setup): unknown };
  readonly answers: { readonly most: number; parse(line: string): Answer | null; write(answer: Answer): string };
  start(design: Design, setup: Setup): State;
  advance(state: State, answer: Answer): State;
}

export interface GameFormat<Record> extends FileFormat<Record> {
  write(record: Record): string;
}

const diceSchema = z.object(
  { real: z.boolean(shouldBe('true or false')), seed: optional(text()).transform((seed) => seed ?? '') },
  shouldBe('a group in { }'),
);

/** Plays each line as an answer. It reports the first that is none, or that `play` refuses, and then returns null. */
export function replayLines<Answer>(
  lines: readonly string[],
  parse: (line: string) => Answer | null,
  play: (answer: Answer) => void,
  diagnostics: Diagnostics,
): Answer[] | null {
  const answers: Answer[] = [];
  try {
    for (const line of lines) {
      const answer = parse(line);
      if (answer === null) throw new Refusal(`${quote(line)} is not an answer.`);
      play(answer);
      answers.push(answer);
    }
    return answers;
  } catch (error) {
    return report(error, ['answers', answers.length], diagnostics);
  }
}

function report(error: unknown, at: FieldPath, diagnostics: Diagnostics): null {
  if (!(error instanceof Refusal)) throw error;
  diagnostics.error(at, error.message);
  return null;
}

export function gameFormat<Kind extends string, Design, Setup, Answer, State>(
  game: GameParts<Kind, Design, Setup, Answer, State>,
): GameFormat<GameRecord<Kind, Design, Setup, Answer>> {
  const schema = z.object({
    dice: diceSchema,
    answers: list(z.string(shouldBe('an answer in double quotes')), 'answers', 0, game.answers.most),
    setup: game.setup.schema,
  });

  /** Returns the answers, or null unless the rules accept them all in turn. */
  function replay(design: Design, setup: Setup, lines: readonly string[], diagnostics: Diagnostics): Answer[] | null {
    try {
      let state = game.start(design, setup);
      const play = (answer: Answer): void => {
        state = game.advance(state, answer);
      };
      return replayLines(lines, game.answers.parse, play, diagnostics);
    } catch (error) {
      return report(error, ['setup'], diagnostics);
    }
  }

  const format: GameFormat<GameRecord<Kind, Design, Setup, Answer>> = {
    id: `hexlinks-${game.kind}`,
    migrations: game.migrations,
    build(input, diagnostics) {
      const fields = checkShape(schema, input, diagnostics);
      const design = readEmbedded([game.design.field], input[game.design.field], game.design.format, diagnostics);
      if (!fields || !design) return null;
      const answers = replay(design, fields.setup, fields.answers, diagnostics);
      return answers && { kind: game.kind, design, setup: fields.setup, dice: fields.dice, answers };
    },
    write: ({ design, setup, dice, answers }) =>
      writeJson(
        {
          format: format.id,
          version: currentVersion(format),
          setup: game.setup.write(setup),
          dice: inline(dice),
          [game.design.field]: game.design.write(design),
          answers: answers.map(game.answers.write),
        },
        GAME_FILE_BYTES,
      ),
  };
  return format;
}
