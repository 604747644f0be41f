/** A map across two facing pages of a booklet, whose fold would swallow a tee or a cup. */
import { grouped } from '../../core/drawing/shapes';
import { isSideways, type Paper } from '../../core/print/paper';
import { ownersOf, type Sheet, teesAndCupOf, teesOf } from '../course/course';
import type { MapPage } from './map-page';

/** A spread is laid out on paper that is shorter by one of these lengths, so that it can slide along the whole. */
export const SLACKS_MM = [0, 12, 24, 40];

/** The hex of a tee or a cup keeps this far from the fold. */
const CLEARANCE_MM = 3;

/** Puts a page on the whole paper, as near its middle as keeps the pieces out of the fold. Returns null if nowhere does. */
export function clearOfFold<Made extends MapPage>(page: Made, sheet: Sheet, paper: Paper): Made | null {
  const [axis, side] = isSideways(page) ? (['x', 'width'] as const) : (['y', 'height'] as const);
  const pieces = ownersOf(sheet)
    .flatMap((owner) => (owner === 'range' ? teesOf(sheet, owner) : teesAndCupOf(sheet.holes[owner])))
    .flatMap((hex) => page.placeOf(hex)?.[axis] ?? []);
  const slack = Math.round(paper.height - page[side]);
  const shift = Array.from({ length: slack + 1 }, (_, mm) => mm)
    .sort((a, b) => Math.abs(a - slack / 2) - Math.abs(b - slack / 2))
    .find((mm) => pieces.every((at) => Math.abs(at + mm - paper.height / 2) >= page.hexMm / 2 + CLEARANCE_MM));
  if (shift === undefined) return null;
  return { ...page, [side]: paper.height, draw: async () => [grouped(await page.draw(), { [axis]: shift })] };
}
