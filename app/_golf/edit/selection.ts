import { landmarksOf, type Sheet } from '@/lib/golf/course/course';
import { withMissingAreas } from '@/lib/golf/edit/areas';
import { type Floating, hexesOfFloating, lift, losesGrass, setDown } from '@/lib/golf/edit/floating';
import type { Selection } from './state';

/** The selected ground, lifted; or still afloat, if nothing else has changed since it last moved. */
export const floatingOf = (sheet: Sheet, { hexes, afloat }: Selection): Floating =>
  afloat?.result === sheet ? afloat.floating : lift(withMissingAreas(sheet), hexes);

const piecesOn = ({ holes, range }: Sheet): number => holes.flatMap(landmarksOf).length + (range?.tees.length ?? 0);

function lossIn(floating: Floating, sheet: Sheet): string | undefined {
  if (piecesOn(sheet) < piecesOn(floating.base))
    return 'A tee or cup is off the sheet. Move the selection back to keep it.';
  return losesGrass(floating) ? 'Part of this hole lies under another. Move it away to keep that part.' : undefined;
}

interface Landed {
  readonly sheet: Sheet;
  readonly state: { readonly selection: Selection };
  readonly remark?: string;
}

/** The sheet with floating ground set down, which stays selected. */
export function landed(floating: Floating): Landed {
  const sheet = withMissingAreas(setDown(floating));
  return {
    sheet,
    state: { selection: { hexes: hexesOfFloating(floating), afloat: { floating, result: sheet } } },
    remark: lossIn(floating, sheet),
  };
}
