/** What a text's script asks of the code that sets it. */

/** Every bundled font has ASCII, and the letters and signs of the built-in languages. */
export const isInEveryFont = (text: string): boolean => /^[ -~\u00a0-\u00ac\u00ae-\u00ff’“”„…]*$/.test(text);

const SIMPLE_SCRIPTS =
  /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Bopomofo}\p{sc=Hangul}\p{sc=Common}\p{sc=Inherited}]*$/u;

/** Tells whether the letters stand apart from left to right. In other scripts they join, stack or change places. */
export const isSimpleScript = (text: string): boolean => isInEveryFont(text) || SIMPLE_SCRIPTS.test(text);

/** It is not seen, and counts as a letter that runs from right to left. */
export const RIGHT_TO_LEFT_MARK = '\u200f';

const LEFT_TO_RIGHT_MARK = '\u200e';

const RIGHT_TO_LEFT = /[\u200f\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

export const hasRightToLeft = (text: string): boolean => RIGHT_TO_LEFT.test(text);

/** The first letter decides the direction of a line or a paragraph. */
export const runsRightToLeft = (text: string): boolean =>
  !isInEveryFont(text) && hasRightToLeft(/[\p{L}\u200e\u200f]/u.exec(text)?.[0] ?? '');

/** A line keeps the direction of its paragraph, whichever word it happens to start with. */
export function inDirection(line: string, isRightToLeft: boolean): string {
  if (line === '' || runsRightToLeft(line) === isRightToLeft) return line;
  return (isRightToLeft ? RIGHT_TO_LEFT_MARK : LEFT_TO_RIGHT_MARK) + line;
}

/** Keeps the brackets and digits of a right-to-left name with it, where other text stands beside it. */
export const isolated = (name: string): string => (hasRightToLeft(name) ? `\u2068${name}\u2069` : name);
