import { landmarksOf, type Sheet } from '@/lib/golf/course/course';
import { type Floating, hexesOfFloating, lift, setDown } from '@/lib/golf/edit/floating';
import type { Selection } from './settings';

/** The selected ground, lifted; or still afloat, if nothing else has changed since it last moved. */
export const floatingOf = (sheet: Sheet, { hexes, afloat }: Selection): Floating =>
  afloat?.result === sheet ? afloat.floating : lift(sheet, hexes);

const piecesOn = ({ holes, range }: Sheet): number => holes.flatMap(landmarksOf).length + (range?.tees.length ?? 0);

interface Landed {
  readonly sheet: Sheet;
  readonly settings: { readonly selection: Selection };
  readonly remark?: string;
}

/** The sheet with floating ground set down, which stays selected. */
export function landed(floating: Floating): Landed {
  const sheet = setDown(floating);
  return {
    sheet,
    settings: { selection: { hexes: hexesOfFloating(floating), afloat: { floating, result: sheet } } },
    remark:
      piecesOn(sheet) < piecesOn(floating.base)
        ? 'A tee or cup is off the sheet. Move the selection back to keep it.'
        : undefined,
  };
}
