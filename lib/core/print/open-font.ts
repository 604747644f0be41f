import { create, type Font } from 'fontkit';
import { cached } from '../cache';
import { Refusal } from '../file/problem';

function parseFont(bytes: Uint8Array): Font {
  try {
    const opened = create(bytes);
    return 'fonts' in opened ? opened.fonts[0] : opened;
  } catch {
    throw new Refusal('A font could not be read. Use a TrueType or OpenType file (.ttf, .otf or .ttc).');
  }
}

/** Reading a font's shaping tables takes longer than setting a page, so jobs with the same bytes share the result. */
export const openFont = cached(parseFont);

export const hasGlyphs = (font: Font, text: string): boolean =>
  [...text].every((character) => font.hasGlyphForCodePoint(character.codePointAt(0) as number));
