/** Arranges pictures by their sizes, so that nothing on a page can overlap. */

import { grouped, type Picture, type Shape, scaled } from '../drawing/shapes';
import { type Box, type Size, scaleToFit } from '../geometry/plane';
import { chunks } from '../lists';
import { sum } from '../numbers';

export const NOTHING: Picture = { width: 0, height: 0, shapes: [] };

/** 0 is the top or left, 0.5 the middle, 1 the bottom or right. */
type Alignment = number;

const largest = (values: readonly number[]): number => values.reduce((most, each) => Math.max(most, each), 0);

function lineUp(pictures: readonly Picture[], axis: 'width' | 'height', gap: number, align: Alignment): Picture {
  const cross = axis === 'width' ? 'height' : 'width';
  const shown = pictures.filter((picture) => picture[axis] > 0);
  const breadth = largest(shown.map((picture) => picture[cross]));
  let along = 0;
  const shapes = shown.map((picture) => {
    const across = (breadth - picture[cross]) * align;
    const placed = grouped(picture.shapes, axis === 'width' ? { x: along, y: across } : { x: across, y: along });
    along += picture[axis] + gap;
    return placed;
  });
  const length = Math.max(0, along - gap);
  return axis === 'width' ? { width: length, height: breadth, shapes } : { width: breadth, height: length, shapes };
}

export const stack = (pictures: readonly Picture[], gap = 0, align: Alignment = 0): Picture =>
  lineUp(pictures, 'height', gap, align);

export const row = (pictures: readonly Picture[], gap = 0, align: Alignment = 0): Picture =>
  lineUp(pictures, 'width', gap, align);

/** Returns a row whose first and last pictures touch the ends of `width`. */
export function spread(pictures: readonly Picture[], width: number, align: Alignment = 0): Picture {
  const shown = pictures.filter((picture) => picture.width > 0);
  return row(shown, (width - sum(shown.map((picture) => picture.width))) / Math.max(1, shown.length - 1), align);
}

export const grid = (pictures: readonly Picture[], columns: number, gapX: number, gapY = gapX): Picture =>
  stack(
    chunks(pictures, columns).map((each) => row(each, gapX)),
    gapY,
  );

/** Adding the same heights in another order may differ by this much. */
const ROUNDING = 1e-9;

/** Deals pictures into piles that each fit a length: by default a height. */
export function piles(
  pictures: readonly Picture[],
  length: number,
  gap: number,
  axis: keyof Size = 'height',
): Picture[][] {
  const dealt: Picture[][] = [];
  let left = -Infinity;
  for (const picture of pictures) {
    if (picture[axis] > left + ROUNDING) {
      dealt.push([]);
      left = length;
    }
    dealt[dealt.length - 1].push(picture);
    left -= picture[axis] + gap;
  }
  return dealt;
}

/** Returns how many columns of at least a width fit, and how wide they then are. */
export function columnsIn(width: number, least: number, gap: number): { columns: number; each: number } {
  const columns = Math.max(1, Math.floor((width + gap) / (least + gap)));
  return { columns, each: (width + gap) / columns - gap };
}

export const shrinkToFit = (picture: Picture, room: Size): Picture =>
  scaled(picture, Math.min(1, scaleToFit(picture, room)));

const placeIn = (picture: Picture, box: Box, alignX: Alignment = 0.5, alignY: Alignment = 0.5): Shape =>
  grouped(picture.shapes, {
    x: box.x + (box.width - picture.width) * alignX,
    y: box.y + (box.height - picture.height) * alignY,
  });

/** Returns the picture inside a larger size. */
export const padded = (
  picture: Picture,
  { width, height }: Size,
  alignX: Alignment = 0.5,
  alignY: Alignment = 0.5,
): Picture => ({
  width,
  height,
  shapes: [placeIn(picture, { x: 0, y: 0, width, height }, alignX, alignY)],
});
