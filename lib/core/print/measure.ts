import { FONT_FACES, type FontName } from '../drawing/font-faces';

export interface TextMeasure {
  /** The width is in the unit of `size`. */
  width(text: string, fontName: FontName, size: number): number;
}

const EMS: readonly (readonly [RegExp, number])[] = [
  [/[ijlI\s.,:;·’()]/, 0.26],
  [/[frt]/, 0.37],
  [/[cksvxyz?]/, 0.5],
  [/[mwMW]/, 0.87],
  [/\p{Mn}/u, 0],
  [/[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}]/u, 1],
];
const USUAL_EMS = 0.595;

/** This measure needs no fonts, and is near enough to lay out a page with. */
export const ROUGH_MEASURE: TextMeasure = {
  width: (text, fontName, size) =>
    [...text].reduce((ems, letter) => ems + (EMS.find(([kind]) => kind.test(letter))?.[1] ?? USUAL_EMS), 0) *
    FONT_FACES[fontName].breadth *
    size,
};
