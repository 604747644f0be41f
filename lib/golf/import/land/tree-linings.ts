import type { Feature } from '../features';

/** Many maps show no trees, though the real holes are lined with them. */
export const TREE_LININGS = ['none', 'parkland', 'forest'] as const;
export type TreeLining = (typeof TREE_LININGS)[number];

/** A wood or a row counts as this many single trees, and a map with fewer than `enough` has hardly any. */
const TREES = { inAWood: 10, enough: 30 };

export const lacksWoods = (features: readonly Feature[]): boolean =>
  features.reduce(
    (trees, { kind, paths }) => trees + (kind !== 'trees' ? 0 : paths[0].length > 1 ? TREES.inAWood : 1),
    0,
  ) < TREES.enough;
