/** The bundled fonts. */

/** A designer can choose these for titles and labels. */
export const TITLE_FONTS = ['classic', 'engraved', 'western', 'rounded', 'antique', 'bold'] as const;
export type TitleFont = (typeof TITLE_FONTS)[number];

export type FontName = 'body' | 'italic' | 'boldItalic' | TitleFont;

interface Face {
  readonly family: string;
  readonly weight: number;
  readonly isItalic?: boolean;
  readonly file: string;
  /** The font runs this many times as wide as the body font. */
  readonly breadth: number;
}

export const FONT_FACES: Record<FontName, Face> = {
  body: { family: 'Noto Sans', weight: 400, file: 'NotoSans-Regular.ttf', breadth: 1 },
  bold: { family: 'Noto Sans', weight: 700, file: 'NotoSans-Bold.ttf', breadth: 1.07 },
  italic: { family: 'Noto Sans', weight: 400, isItalic: true, file: 'NotoSans-Italic.ttf', breadth: 0.93 },
  boldItalic: { family: 'Noto Sans', weight: 700, isItalic: true, file: 'NotoSans-BoldItalic.ttf', breadth: 1 },
  classic: { family: 'Alegreya', weight: 800, file: 'Alegreya-ExtraBold.ttf', breadth: 0.93 },
  engraved: { family: 'Cinzel', weight: 700, file: 'Cinzel-Bold.ttf', breadth: 1.23 },
  western: { family: 'Alfa Slab One', weight: 400, file: 'AlfaSlabOne-Regular.ttf', breadth: 1.16 },
  rounded: { family: 'Fredoka', weight: 600, file: 'Fredoka-SemiBold.ttf', breadth: 0.98 },
  antique: { family: 'IM FELL English', weight: 400, isItalic: true, file: 'IMFellEnglish-Italic.ttf', breadth: 0.82 },
};

export const FONT_NAMES = Object.keys(FONT_FACES) as FontName[];

/** What a font lacks is set in bold for all but running text. */
export const hasBoldFallback = (name: FontName): boolean => name !== 'body' && name !== 'italic';

/** A browser picks the fallback by weight and slant, so to a browser every title font is upright and bold. */
export function cssStyleOf(name: FontName): { readonly slant: 'italic' | 'normal'; readonly weight: number } {
  const { family, weight, isItalic } = FONT_FACES[name];
  if (family === FONT_FACES.body.family) return { slant: isItalic ? 'italic' : 'normal', weight };
  return { slant: 'normal', weight: Math.max(weight, FONT_FACES.bold.weight) };
}

/** Returns a font for CSS or a canvas. `fallback` lists the families that follow Noto Sans, which a canvas has to name. */
export function cssFont(name: FontName, size: string, fallback = 'var(--fallback-fonts)'): string {
  const { slant, weight } = cssStyleOf(name);
  return `${slant} ${weight} ${size} "${FONT_FACES[name].family}", "Noto Sans", ${fallback}`;
}

export const USUAL_TITLE_FONT: TitleFont = 'classic';
