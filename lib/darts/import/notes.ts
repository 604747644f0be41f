/** Says what was assumed about a drawing, and what was left out of it. */

import { uniq } from 'es-toolkit';
import { count, formatNumber, listAnd, shortened, shortList } from '../../core/words';
import type { DrawnAreas } from './areas/areas';

export const MOST_GUESSED = 6;

export interface ImportFacts extends Omit<DrawnAreas, 'filledShapes'> {
  /** The size that the drawing was set to, unless it has its own. */
  readonly setToMm?: number;
  /** The number of areas whose score is a guess. */
  readonly guessed: number;
  readonly hasPage: boolean;
  readonly hasShading: boolean;
  readonly hasOutside: boolean;
  readonly hasWords: boolean;
  readonly hasPictures: boolean;
  readonly hasMarkers: boolean;
}

const RIM = {
  sectors: 'The numbers around the rim are the scores of the sectors beside them, and the rim scores 0.',
  dartboard:
    'The drawing is scored like a real dartboard: the numbers on the rim go to their sectors, narrow rings count double and treble, the bull scores 25 and 50, and the rim scores 0.',
};

/** A note can name all the numbers of a dartboard. */
const MOST_NAMED = 20;

function unusedNote({ unused }: ImportFacts): string | false {
  const texts = uniq(unused.map(({ text }) => shortened(text, 12)));
  const subject = `${texts.length === 1 ? 'number' : 'numbers'} ${shortList(texts, MOST_NAMED)}`;
  return texts.length > 0 && `The ${subject} found no area, and ${texts.length === 1 ? 'was' : 'were'} left out.`;
}

function leftOutNote(facts: ImportFacts): string | false {
  const parts = [
    facts.hasPage && 'the page behind it',
    facts.hasOutside && 'shapes beside the page',
    facts.hasShading && 'faint shadows or highlights',
    facts.hasHidden && 'hidden or tiny shapes',
    facts.hasLooseLines && 'thin lines that enclose nothing',
    facts.hasMarkers && 'arrowheads or other marks on lines',
    facts.hasWords && 'text',
    facts.hasPictures && 'pictures',
  ].filter((part) => part !== false);
  return parts.length > 0 && `These parts of the drawing were left out: ${listAnd(parts)}.`;
}

export function notesOn(facts: ImportFacts): string[] {
  const { setToMm, guessed, rim, hasLettering } = facts;
  return [
    setToMm && `The drawing is set to ${formatNumber(setToMm)} mm on its longer side.`,
    rim && RIM[rim],
    unusedNote(facts),
    hasLettering &&
      'Digits or letters that are drawn as outlines cannot be read, and were left out. If they are scores, type those scores in the editor.',
    guessed > 0 &&
      `${count(guessed, 'area has no number, and is', 'areas have no number, and are')} scored by size, from 1 to ${MOST_GUESSED}.`,
    leftOutNote(facts),
  ].filter((note) => typeof note === 'string');
}
