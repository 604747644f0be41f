import { polyline } from '../../core/drawing/paths';
import { painted, type Shape, stamped } from '../../core/drawing/shapes';
import { between } from '../../core/geometry/plane';
import { type Block, contains, hexesIn } from '../../core/hex/grid';
import { type Hex, step } from '../../core/hex/hex';
import { CORNERS, centerOf, cornerOf } from '../../core/hex/positions';
import { isMown, type ShownLie } from './lies';
import type { MapPalette } from './palette';

const UPPER_CORNERS = [5, 0, 1, 2].map((corner) => CORNERS[corner]);
const UPPER_SIDES = polyline(UPPER_CORNERS);

/** In an open grid, this much of a side shows at each of its ends. */
const STUB = 0.27;
const UPPER_STUBS = UPPER_CORNERS.flatMap((corner, index) => {
  const [before, after] = [index - 1, index + 1].map((other) =>
    UPPER_CORNERS[other] ? [between(corner, UPPER_CORNERS[other], STUB)] : [],
  );
  return polyline([...before, corner, ...after]);
});

/** Draws every side once: each hex draws its upper three, and the others where it has no neighbor. */
export function drawGrid(block: Block, lies: ReadonlyMap<Hex, ShownLie>, { grid, hasOpenGrid }: MapPalette): Shape[] {
  const hexes = hexesIn(block);
  const isOpen = (hex: Hex): boolean => hasOpenGrid && !isMown(lies.get(hex));
  const isAtTheRim = (hex: Hex): boolean =>
    !contains(block, step(hex, 2)) || !contains(block, step(hex, 3)) || !contains(block, step(hex, 4));
  const lowerSides = hexes
    .filter(isAtTheRim)
    .flatMap((hex) =>
      ([2, 3, 4] as const)
        .filter((side) => !contains(block, step(hex, side)))
        .flatMap((side) => polyline([cornerOf(hex, side), cornerOf(hex, side + 1)])),
    );
  return [
    stamped(UPPER_SIDES, hexes.filter((hex) => !isOpen(hex)).map(centerOf), grid),
    stamped(UPPER_STUBS, hexes.filter(isOpen).map(centerOf), grid),
    painted(lowerSides, grid),
  ];
}
