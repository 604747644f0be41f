import type { Hex } from '../../../core/hex/hex';
import type { ShotSolver, Stakes } from './shot-solver';

/** A way to play a hole: every shot is the best one for what the player takes its ends to be worth. */
export interface Strategy {
  readonly shots: ShotSolver;
  bestTee(focus: number, wind: number): Hex;
  /** `strokes` are those taken before the shot. */
  stakesFor(strokes: number, isPutt: boolean): Stakes;
}
