import { contains } from '../../core/hex/grid';
import type { Hex } from '../../core/hex/hex';
import type { Owner, Sheet } from '../course/course';

/** Moves every tee, cup, marker and zone hex. Those that end up off the sheet are dropped. */
export function movePieces(sheet: Sheet, move: (hex: Hex, owner: Owner) => Hex): Sheet {
  const moveAll = (hexes: readonly (Hex | null)[], owner: Owner): Hex[] => [
    ...new Set(hexes.flatMap((hex) => (hex === null ? [] : move(hex, owner))).filter((hex) => contains(sheet, hex))),
  ];
  const { holes, range } = sheet;
  return {
    ...sheet,
    holes: holes.map((hole, index) => ({
      ...hole,
      tees: moveAll(hole.tees, index),
      cup: moveAll([hole.cup], index)[0] ?? null,
      marker: moveAll([hole.marker], index)[0] ?? null,
    })),
    range: range && {
      ...range,
      tees: moveAll(range.tees, 'range'),
      zones: range.zones.map((zone) => ({ ...zone, hexes: moveAll(zone.hexes, 'range') })),
    },
  };
}
