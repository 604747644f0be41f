/** A designer's own pictures in a PDF. */

import { memoize } from 'es-toolkit';
import { JPG } from 'image-size/types/jpg';
import { inflate } from '../file/inflate';
import { bareJpeg, UPRIGHT } from '../file/jpeg';
import { dataIn, headerOf, isPng } from '../file/png';
import { Refusal } from '../file/problem';
import { bytesOf, type Raster } from '../file/raster';
import type { PdfFile, Resource } from './pdf-document';
import { pixelsOf } from './png-pixels';

export interface PdfImage extends Resource {
  /** This sets the picture upright on a square of one unit, with y running down. */
  readonly matrix: readonly number[];
}

/** The orientations are numbered as in Exif. */
const MATRICES: Readonly<Record<number, readonly number[]>> = {
  1: [1, 0, 0, -1, 0, 1],
  2: [-1, 0, 0, -1, 1, 1],
  3: [-1, 0, 0, 1, 1, 0],
  4: [1, 0, 0, 1, 0, 0],
  5: [0, 1, -1, 0, 1, 0],
  6: [0, 1, 1, 0, 0, 0],
  7: [0, -1, 1, 0, 0, 1],
  8: [0, -1, -1, 0, 1, 1],
};

/** A pixel has at most four channels of 16 bits, and a row has one more byte. Interlacing adds rows. */
const mostBytesIn = ({ width, height }: Raster): number => (8 * width + 4) * (height + 1);

function embedPng(pdf: PdfFile, raster: Raster, png: Uint8Array): PdfImage {
  // pdfkit would unpack any amount, and passes damaged data on to the printer.
  const rows = inflate(dataIn(png, 'IDAT'), mostBytesIn(raster));
  if (!rows) throw new Error('It has more pixels than it says.');
  // pdfkit garbles most PNGs that are interlaced or have see-through colors.
  const needsDecoding = headerOf(png).interlace || dataIn(png, 'tRNS').length > 0;
  const stored = needsDecoding ? pdf.embedPixels(raster, pixelsOf(png, rows)) : pdf.embedImage(png);
  return { ...stored, matrix: MATRICES[UPRIGHT] };
}

/** The page turns a photo, so the PDF needs not even the metadata that says how. */
const embedJpeg = (pdf: PdfFile, jpeg: Uint8Array): PdfImage => ({
  ...pdf.embedImage(bareJpeg(jpeg, UPRIGHT)),
  matrix: MATRICES[JPG.calculate(jpeg).orientation ?? UPRIGHT] ?? MATRICES[UPRIGHT],
});

/** Stores each picture once, however many pages show it. */
export class PdfImages {
  constructor(private readonly pdf: PdfFile) {}

  readonly get = memoize((raster: Raster) => this.open(raster), { getCacheKey: ({ source }) => source });

  private open(raster: Raster): PdfImage {
    try {
      const bytes = bytesOf(raster);
      return isPng(bytes) ? embedPng(this.pdf, raster, bytes) : embedJpeg(this.pdf, bytes);
    } catch {
      throw new Refusal(
        `The picture of ${raster.width} × ${raster.height} pixels is damaged. Remove it in the editor, or choose it again.`,
      );
    }
  }
}
