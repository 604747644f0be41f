import type { Shape, TextShape } from '../../core/drawing/shapes';

const HALO_PEN = 0.16;

/** A halo keeps lettering clear of the grid and the symbols around it. */
export const withHalo = (letters: TextShape, color: string): Shape[] => [
  { ...letters, color, outline: HALO_PEN },
  letters,
];
