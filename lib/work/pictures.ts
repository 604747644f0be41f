/** A design's own pictures. */
import { LIMITS, MEGABYTE } from '../core/file/limits';
import type { Raster } from '../core/file/raster';
import { type Design, sportOf } from './sports';
import { type Work, writeWork } from './work';

/** Lists each picture once. */
export function picturesIn(design: Design): Raster[] {
  const own = sportOf(design).sharing.picturesIn(design);
  const all = [design.logo ?? [], design.cover ?? [], own].flat();
  return [...new Map(all.map((raster) => [raster.source, raster])).values()];
}

export const withoutPictures = ({ logo: _logo, cover: _cover, ...design }: Design): Design =>
  sportOf(design).sharing.withoutPictures(design);

/** Later work may add this much without a thought for the limit. It is more than the largest map needs. */
const SPARE_BYTES = MEGABYTE / 2;

const inMegabytes = (bytes: number): string => `${(bytes / MEGABYTE).toFixed(1)} MB`;

/** Says why a design cannot keep the picture that it has just got. Returns null if it can. */
export function whyTooHeavy(work: Work): string | null {
  const bytes = new TextEncoder().encode(writeWork(work)).length;
  if (bytes + SPARE_BYTES <= LIMITS.fileBytes) return null;
  return `With that picture the file would be ${inMegabytes(bytes)}. Its limit is ${LIMITS.fileBytes / MEGABYTE} MB, of which ${inMegabytes(SPARE_BYTES)} is kept free for your work. Nothing was changed: remove another picture first.`;
}
