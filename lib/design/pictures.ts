/** A design's own pictures. */
import { LIMITS, MEGABYTE } from '../core/file/limits';
import type { Raster } from '../core/file/raster';
import { ownPicturesOf, picturesOnMaps } from '../golf/course/ornaments';
import { withoutOrnaments } from '../golf/edit/ornaments';
import type { Design } from './design';
import { type Work, writeWork } from './work';

/** Each just once. */
export function picturesIn(design: Design): Raster[] {
  const own = design.kind === 'course' ? picturesOnMaps(design.sheets) : (design.artwork?.picture ?? []);
  const all = [design.logo ?? [], design.cover ?? [], own].flat();
  return [...new Map(all.map((raster) => [raster.source, raster])).values()];
}

export function withoutPictures({ logo: _logo, cover: _cover, ...design }: Design): Design {
  if (design.kind === 'board') return { ...design, artwork: undefined };
  const sheets = design.sheets.map((sheet) => withoutOrnaments(sheet, (each) => ownPicturesOf([each]).length > 0));
  return { ...design, sheets };
}

/** What later work may add without a thought for the limit: more than the largest map needs. */
const SPARE_BYTES = MEGABYTE / 2;

const inMegabytes = (bytes: number): string => `${(bytes / MEGABYTE).toFixed(1)} MB`;

/** Why a design that has just got a picture cannot keep it; null if it can. */
export function whyTooHeavy(work: Work): string | null {
  const bytes = new TextEncoder().encode(writeWork(work)).length;
  if (bytes + SPARE_BYTES <= LIMITS.fileBytes) return null;
  return `With that picture the file would be ${inMegabytes(bytes)}. Its limit is ${LIMITS.fileBytes / MEGABYTE} MB, of which ${inMegabytes(SPARE_BYTES)} is kept free for your work. Nothing was changed: remove another picture first.`;
}
