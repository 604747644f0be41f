import { shortList } from '../words';

const MOST_NAMED = 12;

export const FAULTY_FONT =
  'An added font cannot be embedded: it is a color or bitmap font, or damaged. Use one with plain outlines, such as Noto Emoji for emoji.';

const nameOf = (grapheme: string): string =>
  `${[...grapheme].slice(0, 8).join('')} (U+${grapheme.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')})`;

const listOf = (graphemes: ReadonlySet<string>): string => shortList([...graphemes].map(nameOf), MOST_NAMED);

export const absentWarning = (graphemes: ReadonlySet<string>): string =>
  `No font has ${listOf(graphemes)}, so ◌ stands in. Add a font that does, with --font or on the print screen.`;

export const unreachableWarning = (graphemes: ReadonlySet<string>): string =>
  `No font could be loaded for ${listOf(graphemes)}, so ◌ stands in. The fonts for other scripts need a connection the first time. Connect, and reload the page.`;

export const leftToViewerWarning = (graphemes: ReadonlySet<string>): string =>
  `Hexlinks could not find a font for ${listOf(graphemes)}, so the picture relies on the computer’s own. Check how it looks.`;
