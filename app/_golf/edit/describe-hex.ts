import { contains } from '@/lib/core/hex/grid';
import type { Hex } from '@/lib/core/hex/hex';
import { DIRECTION_NAMES, hexName } from '@/lib/core/hex/names';
import { listAnd } from '@/lib/core/words';
import { type Course, type Owner, ownerName, tileAt } from '@/lib/golf/course/course';
import { lieFor } from '@/lib/golf/course/field';
import { isMixed, TERRAINS, terrainName, terrainOf } from '@/lib/golf/course/terrain';
import { sheetIn } from './editor';
import type { GolfState } from './state';

/** Gives a hex's name, terrain and lie, for the status line and for screen readers. */
export function describeHex(course: Course, state: GolfState, hex: Hex): string {
  const sheet = sheetIn(course, state);
  const tile = tileAt(sheet, hex);
  if (!tile) return '';
  const name = (owner: Owner): string => ownerName(course, state.sheetIndex, owner);
  const { difficulty } = state;
  const lie = lieFor(sheet, state.owner, difficulty, hex);
  const shares = TERRAINS.filter((terrain) => tile.wedges.includes(terrain)).map(
    (terrain) => `${tile.wedges.filter((each) => each === terrain).length} ${terrain}`,
  );
  const pages = (sheet.pages ?? []).flatMap((frame, index) => (contains(frame, hex) ? `${index + 1}` : []));
  return [
    hexName(hex),
    isMixed(tile.wedges) ? shares.join(' + ') : terrainName(tile.wedges[0]),
    lie !== null && `plays as ${lie}${lie === terrainOf(tile.wedges, difficulty) ? '' : ` for ${name(state.owner)}`}`,
    tile.hill !== null && `hill ${DIRECTION_NAMES[tile.hill]}`,
    ...sheet.holes.map(
      (hole, index) =>
        (hole.cup === hex && `cup of ${name(index)}`) || (hole.tees.includes(hex) && `tee of ${name(index)}`),
    ),
    sheet.pages && (pages.length > 0 ? `on ${pages.length > 1 ? 'pages' : 'page'} ${listAnd(pages)}` : 'on no page'),
    tile.area !== null && `area of ${name(tile.area)}`,
  ]
    .filter(Boolean)
    .join(' · ');
}
