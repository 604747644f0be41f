/** What the saved games of golf and darts share: a design, a set-up, and answers that are checked by replaying them. */
import * as z from 'zod';
import { quote } from '../words';
import { list, optional, shouldBe, text } from './fields';
import { type FileFormat, readFields } from './format';
import { Refusal } from './problem';
import { Remarks } from './remarks';

const MOST_ANSWERS = 500_000;

/** Who rolls: the screen, from a seed unless that is empty, or the players with real dice. */
export interface DiceSource {
  readonly real: boolean;
  readonly seed: string;
}

export const SAVED_GAME_FIELDS = {
  dice: z.object(
    { real: z.boolean(shouldBe('true or false')), seed: optional(text()).transform((seed) => seed ?? '') },
    shouldBe('a group in { }'),
  ),
  answers: list(z.string(shouldBe('an answer in double quotes')), 'answers', 0, MOST_ANSWERS),
};

/** Reads the design that stands in a field of a saved game. */
export function readEmbedded<T>(field: string, json: unknown, format: FileFormat<T>, remarks: Remarks): T | null {
  const inner = new Remarks();
  const design = readFields(json, [format], inner);
  for (const { at, message } of inner.errors) remarks.error([field, ...at], message);
  return inner.errors.length > 0 ? null : design;
}

export interface Machine<State, Answer> {
  start(): State;
  parse(line: string): Answer | null;
  advance(state: State, answer: Answer): State;
}

/** The answers, if the rules accept them all in turn. */
export function replayAnswers<State, Answer>(
  lines: readonly string[],
  machine: Machine<State, Answer>,
  remarks: Remarks,
): Answer[] | null {
  const answers: Answer[] = [];
  let state: State | undefined;
  try {
    state = machine.start();
    for (const line of lines) {
      const answer = machine.parse(line);
      if (answer === null) throw new Refusal(`${quote(line)} is not an answer.`);
      state = machine.advance(state, answer);
      answers.push(answer);
    }
    return answers;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    remarks.error(state === undefined ? ['setup'] : ['answers', answers.length], error.message);
    return null;
  }
}
