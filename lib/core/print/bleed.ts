/** A page as a print shop wants it: on larger paper, with or without marks that show where to cut. */
import { BLACK } from '../drawing/palette';
import { segment } from '../drawing/paths';
import { grouped, painted, type Shape } from '../drawing/shapes';
import { type Box, inset, type Size } from '../geometry/plane';
import type { Page } from './page';

export const MOST_BLEED_MM = 20;

/** A mark keeps this far from the bleed, so that no slip of the knife leaves any of it on the page. */
const MARK_GAP_MM = 1;
const MARK_MM = 5;
const MARK_PEN_MM = 0.1;

export interface Bleed {
  readonly bleedMm: number;
  readonly cropMarks: boolean;
}

export interface PageBoxes {
  readonly media: Size;
  readonly trim: Box;
  readonly bleed: Box;
}

export function boxesOf({ width, height }: Size, { bleedMm, cropMarks }: Bleed): PageBoxes {
  const rim = bleedMm > 0 && cropMarks ? bleedMm + MARK_GAP_MM + MARK_MM : bleedMm;
  const trim = { x: rim, y: rim, width, height };
  return { media: inset(trim, -rim), trim, bleed: inset(trim, -bleedMm) };
}

export async function drawWithBleed(page: Page, wanted: Bleed): Promise<readonly Shape[]> {
  const { bleedMm, cropMarks } = wanted;
  if (bleedMm === 0) return page.draw();
  const { media, trim, bleed } = boxesOf(page, wanted);
  const marks = [
    ...[trim.x, trim.x + trim.width].flatMap((x) =>
      [0, media.height - MARK_MM].map((y) => segment(x, y, x, y + MARK_MM)),
    ),
    ...[trim.y, trim.y + trim.height].flatMap((y) =>
      [0, media.width - MARK_MM].map((x) => segment(x, y, x + MARK_MM, y)),
    ),
  ];
  return [
    grouped([grouped(await page.draw(bleedMm), { x: trim.x, y: trim.y })], { clip: bleed }),
    ...(cropMarks ? [painted(marks.flat(), { stroke: BLACK, width: MARK_PEN_MM })] : []),
  ];
}
