import { create, type Font } from 'fontkit';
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
const openFonts = new WeakMap<Uint8Array, Font>();

export function openFont(bytes: Uint8Array): Font {
  const font = openFonts.get(bytes) ?? parseFont(bytes);
  openFonts.set(bytes, font);
  return font;
}

export const hasGlyphs = (font: Font, text: string): boolean =>
  [...text].every((character) => font.hasGlyphForCodePoint(character.codePointAt(0) as number));
