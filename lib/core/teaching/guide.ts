/** How a game is taught, apart from how that is laid out. The printed rules and the Rules page show the same guide. */
import type { Picture } from '../drawing/shapes';

export interface TitledText {
  readonly title: string;
  readonly text: string;
}

export interface Illustrated extends TitledText {
  readonly picture: Picture;
}

/** A moment of a worked example: a roll, or none, and what it means. */
export interface Moment {
  readonly dice: readonly number[];
  readonly text: string;
}

export type Chapter = { readonly title: string } & (
  | { readonly kind: 'text'; readonly paragraphs: readonly (string | TitledText)[]; readonly picture?: Picture }
  /** Steps are followed in order. */
  | { readonly kind: 'steps'; readonly steps: readonly TitledText[] }
  /** Each term stands beside its small picture. */
  | { readonly kind: 'terms'; readonly text: string; readonly terms: readonly Illustrated[] }
  /** Each figure's words stand below its picture. The pictures are alike in size. */
  | { readonly kind: 'figures'; readonly figures: readonly Illustrated[] }
  | {
      readonly kind: 'story';
      readonly text: string;
      readonly picture?: Picture;
      readonly turns: readonly (readonly Moment[])[];
    }
);

export type Guide = readonly Chapter[];
