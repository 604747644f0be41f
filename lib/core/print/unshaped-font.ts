import type { Font } from 'fontkit';
import { cached } from '../cache';
import { hasRightToLeft } from './scripts';

/** A mark needs this many ems of width, or a viewer may take it for a copy of its neighbor. */
const LEAST_ADVANCE = 0.1;

function withoutShaping(font: Font): Font {
  const layout = (text: string): object => {
    const characters = hasRightToLeft(text) ? [...text].reverse() : [...text];
    const glyphs = characters.map((character) => {
      const code = character.codePointAt(0) as number;
      const { id, advanceWidth } = font.glyphForCodePoint(code);
      return { id, codePoints: [code], advanceWidth: Math.max(advanceWidth, LEAST_ADVANCE * font.unitsPerEm) };
    });
    const positions = glyphs.map(({ advanceWidth }) => ({ xAdvance: advanceWidth, xOffset: 0, yOffset: 0 }));
    return { glyphs, positions };
  };
  // pdfkit takes two fonts of one name for the same.
  return Object.create(font, { layout: { value: layout }, postscriptName: { value: `${font.postscriptName}-Text` } });
}

/** Returns the same font with one glyph for each character, in the order in which they stand on the page. */
export const unshaped = cached(withoutShaping);
