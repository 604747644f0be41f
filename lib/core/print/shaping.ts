/** Text as glyphs. Measuring and painting share the results, as do all jobs with the same font. */
import type { Font, Glyph } from 'fontkit';
import { cached } from '../cache';
import { FONT_FACES } from '../drawing/font-faces';
import { sum } from '../numbers';
import { isInEveryFont } from './scripts';

/** Lengths are in the font's units, with y running up. */
export interface ShapedGlyph {
  readonly glyph: Glyph;
  readonly xAdvance: number;
  readonly xOffset: number;
  readonly yOffset: number;
}

/** Plain text has no marks and no fractions. The tables for those take longer to read than all the others. */
const PLAIN_FEATURES = { mark: false, mkmk: false, frac: false, numr: false, dnom: false };

const knownPiecesOf = cached((_: Font) => new Map<string, readonly ShapedGlyph[]>());
const MOST_KNOWN_PIECES = 10_000;

function shapePiece(font: Font, text: string): readonly ShapedGlyph[] {
  const known = knownPiecesOf(font);
  let shaped = known.get(text);
  if (!shaped) {
    const { glyphs, positions } = font.layout(text, isInEveryFont(text) ? PLAIN_FEATURES : undefined);
    shaped = positions.map(({ xAdvance, xOffset, yOffset }, index) => ({
      glyph: glyphs[index],
      xAdvance,
      xOffset,
      yOffset,
    }));
    if (known.size >= MOST_KNOWN_PIECES) known.clear();
    known.set(text, shaped);
  }
  return shaped;
}

/** Title fonts kern a letter with the space after it. Running text does without, so that a word is shaped only once. */
const wordBreakIn = cached((font: Font) => (font.familyName === FONT_FACES.body.family ? /( )/ : /(?<= )/));

/** Plain text is shaped word by word, as its lines are many and its words are few. */
export const glyphsOf = (font: Font, text: string): readonly ShapedGlyph[] =>
  text.includes(' ') && isInEveryFont(text)
    ? ([] as ShapedGlyph[]).concat(...text.split(wordBreakIn(font)).map((piece) => shapePiece(font, piece)))
    : shapePiece(font, text);

/** The width is in ems. */
export const widthIn = (font: Font, text: string): number =>
  sum(glyphsOf(font, text).map(({ xAdvance }) => xAdvance)) / font.unitsPerEm;
