import { isEqual } from 'es-toolkit';
import { type Sheet, teesAndCupOf } from '@/lib/golf/course/course';
import { withMissingAreas } from '@/lib/golf/edit/areas';
import { type Floating, hexesOfFloating, lift, losesGrass, setDown } from '@/lib/golf/edit/floating';
import { tidied } from '@/lib/golf/edit/tidy';
import type { Selection } from './state';
import type { GolfEffect } from './tools/tool';

/** A par may have followed the last move by itself, and will follow the next. */
const withoutFollowingPars = (sheet: Sheet): unknown => ({
  ...sheet,
  holes: sheet.holes.map((hole) => ({ ...hole, par: hole.fixedPar && hole.par })),
});

/** Lifts the selected ground, unless it is still afloat because nothing else has changed since it last moved. */
export const floatingOf = (sheet: Sheet, { hexes, afloat }: Selection): Floating =>
  afloat && isEqual(withoutFollowingPars(afloat.result), withoutFollowingPars(sheet))
    ? afloat.floating
    : lift(withMissingAreas(sheet), hexes);

const piecesOn = ({ holes, range }: Sheet): number => holes.flatMap(teesAndCupOf).length + (range?.tees.length ?? 0);

function lossIn(floating: Floating, sheet: Sheet): string | undefined {
  if (piecesOn(sheet) < piecesOn(floating.base))
    return 'A tee or cup is off the sheet. Move the selection back to keep it.';
  return losesGrass(floating) ? 'Part of this hole lies under another. Move it away to keep that part.' : undefined;
}

/** Sets floating ground down, and keeps it selected. */
export function landed(floating: Floating): GolfEffect {
  const sheet = tidied(floating.base, setDown(floating));
  return {
    document: sheet,
    state: { selection: { hexes: hexesOfFloating(floating), afloat: { floating, result: sheet } } },
    remark: lossIn(floating, sheet),
  };
}
