/** A drawing as plain shapes, with no styles, copies or transforms left in it. */
import type { Path } from '../../../core/drawing/shapes';
import type { Pen } from '../../../core/geometry/clipping';
import type { Box } from '../../../core/geometry/plane';

/** A gradient or a pattern counts as its mean. */
export interface SvgPaint {
  readonly color: string;
  readonly opacity: number;
  /** Whether it fades out, is blurred or tints what is under it, as shadows and highlights do. */
  readonly isSoft: boolean;
}

export interface Stroke extends SvgPaint, Pen {
  /** The lengths of dashes and gaps in turn; empty for a solid line. */
  readonly dashes: readonly number[];
  readonly dashOffset: number;
}

/** The shapes of a clip path or a mask. Each shows the part of a drawing that it covers, or hides it again. */
export type SvgClip = readonly { readonly shape: SvgShape; readonly hides: boolean }[];

export interface SvgShape {
  readonly path: Path;
  readonly isEvenOdd: boolean;
  readonly fill?: SvgPaint;
  readonly stroke?: Stroke;
  /** It shows only where all of them let it. */
  readonly clips: readonly SvgClip[];
  readonly name: string;
}

/** A character of a text. A space has no box. */
export interface Letter {
  readonly character: string;
  readonly box?: Box;
}

export interface Drawing {
  /** From the bottom up. */
  readonly shapes: readonly SvgShape[];
  /** Those that hold a digit. */
  readonly texts: readonly (readonly Letter[])[];
}
