import { shortHash } from '../../core/dice/random';
import type { Board } from './board';

/** Names, colors and artwork are left out, so that changing them costs nobody a record. */
export const playKeyOf = ({ dieMm, rings, areas = [] }: Board): string =>
  shortHash(
    JSON.stringify([
      dieMm,
      rings.map(({ outerMm, scores, turnDeg }) => [outerMm, scores, turnDeg]),
      areas.map(({ score, outline }) => [score, outline]),
    ]),
  );
