import { colOf, type Hex, hexAt, rowOf } from '@/lib/core/hex/hex';

const ARROWS: Record<string, readonly [col: number, row: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The next hex along its row or column, or null if the key is no arrow. */
export const hexAfterKey = (hex: Hex, key: string): Hex | null =>
  key in ARROWS ? hexAt(colOf(hex) + ARROWS[key][0], rowOf(hex) + ARROWS[key][1]) : null;
