/** The files that a worker makes for the user to save. */
import { zipSync } from 'fflate';
import type { TitleFont } from '@/lib/core/drawing/font-faces';
import type { Picture } from '@/lib/core/drawing/shapes';
import { toSvg } from '@/lib/core/drawing/svg';
import { type About, titleOf } from '@/lib/core/file/about';
import { atPixelSize } from '@/lib/core/print/image';
import { typesetImage } from '@/lib/core/print/typeset-image';
import { toPng } from './offscreen';
import { fontsWith } from './worker-fonts';

export interface MadeFile {
  /** A blob passes to the page without being copied. */
  readonly blob: Blob;
  /** These sentences are shown once the file is saved. */
  readonly remarks: readonly string[];
}

export interface ImageRequest {
  readonly format: 'svg' | 'png';
  readonly addedFonts: readonly Uint8Array[];
}

interface Drawing {
  readonly picture: Picture;
  readonly unit: 'mm' | 'px';
  /** An SVG file takes this font along for the picture's lettering. */
  readonly font?: TitleFont;
}

export async function imageFile(
  design: About,
  { picture: drawn, unit, font }: Drawing,
  { format, addedFonts }: ImageRequest,
): Promise<MadeFile> {
  const fonts = await fontsWith(addedFonts);
  const { picture, warnings: remarks } = await typesetImage(drawn, design, fonts);
  if (format === 'png')
    return {
      blob: new Blob([await toPng(unit === 'mm' ? atPixelSize(picture) : picture)], { type: 'image/png' }),
      remarks,
    };
  const svg = toSvg(picture, { title: titleOf(design), unit, fonts: font ? { [font]: fonts[font] } : {} });
  return { blob: new Blob([svg], { type: 'image/svg+xml' }), remarks };
}

/** PDFs and PNGs are packed already. */
export const zipFile = (files: Readonly<Record<string, Uint8Array>>, remarks: readonly string[]): MadeFile => ({
  blob: new Blob([zipSync(files, { level: 0 }) as Uint8Array<ArrayBuffer>], { type: 'application/zip' }),
  remarks,
});
