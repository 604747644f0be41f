/** A designer's own pictures in a PDF. */

import { memoize } from 'es-toolkit';
import { JPG } from 'image-size/types/jpg';
import { inflate } from '../file/inflate';
import { bareJpeg, UPRIGHT } from '../file/jpeg';
import { dataIn, headerOf, isPng } from '../file/png';
import { Refusal } from '../file/problem';
import { bytesOf, type Raster } from '../file/raster';
import type { BatchedDocument, OpenImage } from './pdf-document';
import { pixelsOf } from './png-pixels';

/** A pixel has at most four channels of 16 bits, and a row has one more byte. Interlacing adds rows. */
const mostBytesIn = ({ width, height }: Raster): number => (8 * width + 4) * (height + 1);

function embedPng(pdf: BatchedDocument, raster: Raster, png: Uint8Array): OpenImage {
  // pdfkit would unpack any amount, and passes damaged data on to the printer.
  const rows = inflate(dataIn(png, 'IDAT'), mostBytesIn(raster));
  if (!rows) throw new Error('It has more pixels than it says.');
  // pdfkit garbles most PNGs that are interlaced or have see-through colors.
  const needsDecoding = headerOf(png).interlace || dataIn(png, 'tRNS').length > 0;
  return needsDecoding ? pdf.embedPixels(raster, pixelsOf(png, rows)) : pdf.embedImage(png);
}

/** The page turns a photo, so the PDF needs not even the metadata that says how. */
const embedJpeg = (pdf: BatchedDocument, jpeg: Uint8Array): OpenImage => ({
  ...pdf.embedImage(bareJpeg(jpeg, UPRIGHT)),
  orientation: JPG.calculate(jpeg).orientation,
});

/** Stores each picture once, however many pages show it. */
export class PdfImages {
  constructor(private readonly pdf: BatchedDocument) {}

  readonly get = memoize((raster: Raster) => this.open(raster), { getCacheKey: ({ source }) => source });

  private open(raster: Raster): OpenImage {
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
