/** A file holds a tip as English text. One that is the coach's can be read back, and so be said in any language. */
import { DIRECTION_NAMES } from '../../core/hex/names';
import { inEnglish, type PhraseKey, type PhraseValues, type Say } from '../../core/language/catalog';
import { LONGEST_TIP } from '../course/course';
import { CLUBS } from '../rules/clubs';
import { HAZARDS } from './hazards';

const PLACES = ['around', 'across', 'behind', 'short', 'right', 'left', 'farRight', 'farLeft'] as const;
export type Place = (typeof PLACES)[number];

/** Holes take the wordings in turn, so that a page of tips does not drone. */
export const TURNS = ['first', 'second', 'third'] as const;

export type Sentence = readonly [key: PhraseKey, values: PhraseValues];

export const sayTip = (say: Say, tip: readonly Sentence[]): string => tip.map((sentence) => say(...sentence)).join(' ');

/** Every sentence that the coach could have written with this number in it. */
const sentencesWith = (amount: number): Sentence[] => [
  ...TURNS.flatMap((turn) =>
    HAZARDS.flatMap((terrain) => PLACES.map((place): Sentence => ['tip.hazard', { turn, terrain, place, amount }])),
  ),
  ...CLUBS.map((club): Sentence => ['tip.club', { club }]),
  ...[true, false].flatMap((kind) => DIRECTION_NAMES.map((direction): Sentence => ['tip.wind', { kind, direction }])),
  ...(['tip.aces', 'tip.pickUps', 'tip.mean'] as const).map((key): Sentence => [key, { amount }]),
];

/** Null for a designer's tip, which is any in which a word has been changed or added. */
export function readTip(text = ''): Sentence[] | null {
  if (text.length > LONGEST_TIP) return null;
  const tip: Sentence[] = [];
  for (const words of text.split(/(?<=\.) /)) {
    const found = sentencesWith(Number(/\d+(\.\d)?/.exec(words)?.[0] ?? 0)).find(
      (each) => inEnglish(...each) === words,
    );
    if (!found) return null;
    tip.push(found);
  }
  return tip;
}

export function translatedTip(say: Say, text: string): string {
  const tip = readTip(text);
  return tip ? sayTip(say, tip) : text;
}
