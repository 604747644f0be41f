import { rounded } from '../../shaping/bands';
import type { CupCircle } from '../../shaping/hole-frame';
import { blob } from '../../shaping/shapes';
import type { HoleBuilder } from './hole-builder';

const OUTLINES = {
  oval: [
    [0, 1.1, 1.7],
    [6, 0.8, 1.75],
  ],
  pear: [
    [0, 2.1, 1.05],
    [6, 0.2, 2],
  ],
  kidney: [
    [1.3, 2, 1.3],
    [9, 0.6, 1.8],
    [4.9, 1.7, 1.25],
  ],
  boomerang: [
    [0, 2.3, 1.1],
    [8, 0.6, 1.9],
    [4, 2, 1.15],
  ],
  strip: [
    [0, 2, 1.3],
    [6, 0, 1.65],
    [6, 1.7, 1.3],
  ],
  stamp: [
    [0, 0.5, 1.5],
    [6, 0.4, 1.55],
  ],
} satisfies Record<string, readonly CupCircle[]>;

type GreenShape = keyof typeof OUTLINES;

interface GreenOptions {
  readonly shape?: GreenShape;
  /** The hour at which the green points. */
  readonly hour?: number;
  readonly scale?: number;
}

/** Adds a green. Any option that is not given is left to chance. */
export function green(hole: HoleBuilder, options: GreenOptions = {}): void {
  const { random } = hole;
  const {
    shape = random.pick<GreenShape>(['oval', 'pear', 'kidney', 'boomerang']),
    hour = random.pick([2, 3, 4, 8, 9, 10, 12]),
    scale = random.between(0.88, 1.08),
  } = options;
  hole.greens.push(rounded(blob(hole, OUTLINES[shape], hour, scale), 1));
}
