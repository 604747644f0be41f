/** Works out the size of a drawing's page, and the lengths that CSS measures on it. */

import type { Element } from 'domhandler';
import { type Box, boxAt, type Size, scaleToFit } from '../../../core/geometry/plane';

export const MM_A_PIXEL = 25.4 / 96;

const PIXELS_IN = new Map([
  ['mm', 1 / MM_A_PIXEL],
  ['cm', 10 / MM_A_PIXEL],
  ['in', 96],
  ['pt', 96 / 72],
  ['pc', 16],
]);

/** A page is measured in pixels. */
export interface SvgPage extends Size {
  /** This says whether the file gives its size in a unit of paper. */
  readonly isOnPaper: boolean;
  /** The size in the drawing's own units. */
  readonly view: Size;
}

const unitOf = (length: string): string => /(%|[a-z]{2})?$/.exec(length.slice(-2).toLowerCase())?.[0] ?? '';

/** Converts a length to pixels. `whole` is what 100% stands for. */
export function pixelsIn(length: string, whole = 0): number {
  const unit = unitOf(length);
  return (Number.parseFloat(length) || 0) * (unit === '%' ? whole / 100 : (PIXELS_IN.get(unit) ?? 1));
}

/** Returns null if the drawing has no size, and so no edge. */
export function pageOf({ attribs: { viewBox = '', width = '', height = '' } }: Element): SvgPage | null {
  const [, , viewWidth, viewHeight] = viewBox.split(/[\s,]+/).map(Number);
  const hasView = viewWidth > 0 && viewHeight > 0;
  const shape = hasView ? viewWidth / viewHeight : 0;
  const across = pixelsIn(width) || pixelsIn(height) * shape || viewWidth;
  const size = { width: across, height: pixelsIn(height) || across / shape };
  if (![size.width, size.height].every((side) => side > 0 && Number.isFinite(side))) return null;
  return {
    ...size,
    isOnPaper: [width, height].some((length) => PIXELS_IN.has(unitOf(length))),
    view: hasView ? { width: viewWidth, height: viewHeight } : size,
  };
}

/** Returns the part of a page that its view box fills. It is less than the whole if their shapes differ. */
export function viewBoxOn(page: SvgPage): Box {
  const { width, height, view } = page;
  const scale = scaleToFit(view, page);
  return boxAt({ x: width / 2, y: height / 2 }, { width: scale * view.width, height: scale * view.height });
}
