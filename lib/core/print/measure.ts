import type { FontRole } from '../drawing/shapes';

export interface TextMeasure {
  /** In the unit of `size`. */
  width(text: string, role: FontRole, size: number): number;
}

const EMS: readonly (readonly [RegExp, number])[] = [
  [/[ijlI\s.,:;·’()]/, 0.26],
  [/[frt]/, 0.37],
  [/[cksvxyz?]/, 0.5],
  [/[mwMW]/, 0.87],
];
const USUAL_EMS = 0.595;

const WEIGHTS: Record<FontRole, number> = { body: 1, bold: 1.07, title: 0.93 };

/** Near enough to lay out a page with, and it needs no fonts. */
export const ROUGH_MEASURE: TextMeasure = {
  width: (text, role, size) =>
    [...text].reduce((ems, letter) => ems + (EMS.find(([kind]) => kind.test(letter))?.[1] ?? USUAL_EMS), 0) *
    WEIGHTS[role] *
    size,
};
