/** A drawing is read into plain shapes, with no styles, copies or transforms left in them. */

import type { Path } from '../../../core/drawing/shapes';
import type { Pen } from '../../../core/geometry/clipping';
import type { Box } from '../../../core/geometry/plane';

/** A gradient or a pattern counts as its mean. */
export interface SvgPaint {
  readonly color: string;
  readonly opacity: number;
  /** This says whether it fades out, is blurred or tints what is under it, as shadows and highlights do. */
  readonly isSoft: boolean;
}

export interface Stroke extends SvgPaint, Pen {
  /** The lengths of dashes and gaps in turn. A solid line has none. */
  readonly dashes: readonly number[];
  readonly dashOffset: number;
}

/** A clip holds the shapes of a clip path or a mask. Each shows the part of a drawing that it covers, or hides it again. */
export type SvgClip = readonly { readonly shape: SvgShape; readonly hides: boolean }[];

export interface SvgShape {
  readonly path: Path;
  readonly isEvenOdd: boolean;
  readonly fill?: SvgPaint;
  readonly stroke?: Stroke;
  /** The shape shows only where all of its clips let it. */
  readonly clips: readonly SvgClip[];
  readonly name: string;
}

/** A letter is one character of a text. A space has no box. */
export interface Letter {
  readonly character: string;
  readonly box?: Box;
}

export interface Drawing {
  /** The shapes are listed from the bottom up. */
  readonly shapes: readonly SvgShape[];
  /** Only the texts that hold a digit are kept. */
  readonly texts: readonly (readonly Letter[])[];
}
