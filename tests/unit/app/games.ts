import { parseThrow, writeThrow } from '../../../lib/darts/rules/saved-game';
import { parseSavedGame } from '../../../lib/work/saved-game';
import { CLASSIC } from '../darts/boards';

/** Misses, told apart by their faces. */
export const misses = (faces) => [...faces].map((face) => parseThrow(`${face} on`));

export const facesOf = (answers) => answers.map((each) => writeThrow(each)[0]).join('');

export const facesIn = (text) => facesOf(parseSavedGame(text).value.answers);

export const PLAYERS = ['A', 'B'].map((name) => ({ name, scatterMm: 30, isBot: false }));

export const dartsGame = (faces, seed = '') => ({
  kind: 'darts-game',
  design: CLASSIC,
  setup: { players: PLAYERS },
  dice: { real: true, seed },
  answers: misses(faces),
});
