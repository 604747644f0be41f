import type { Sheet } from '@/lib/course/course';
import { type Floating, hexesOfFloating, lift, setDown } from '@/lib/edit/floating';
import type { Selection } from './settings';

/** The selected ground, lifted; or still afloat, if nothing else has changed since it last moved. */
export const floatingOf = (sheet: Sheet, { hexes, afloat }: Selection): Floating =>
  afloat?.result === sheet ? afloat.floating : lift(sheet, hexes);

/** The sheet with floating ground set down, which stays selected. */
export function landed(floating: Floating): { sheet: Sheet; settings: { selection: Selection } } {
  const sheet = setDown(floating);
  return { sheet, settings: { selection: { hexes: hexesOfFloating(floating), afloat: { floating, result: sheet } } } };
}
