/** Turns a picture file into pixels, and those into what a design keeps. */

import { readTextFile } from '@/app/_ui/read-text-file';
import { isCutOffJpeg } from '@/lib/core/file/jpeg';
import { kindOfFile } from '@/lib/core/file/kind';
import { MEGABYTE } from '@/lib/core/file/limits';
import { accept, Refusal, unwrap } from '@/lib/core/file/problem';
import { type Raster, readRaster } from '@/lib/core/file/raster';
import { longerSideOf } from '@/lib/core/geometry/plane';

const LARGEST_FILE_BYTES = 64 * MEGABYTE;

/** Many SVGs have no size, or a tiny one. The size is set here, as browsers draw an SVG at its own size before they scale it. */
async function sizedSvg(file: Blob, longestSide: number): Promise<Blob> {
  // A parsed document is inert, and as an image it runs no script and loads nothing.
  const text = unwrap(await readTextFile(file, accept, LARGEST_FILE_BYTES));
  const svg = new DOMParser().parseFromString(withNamespace(text.trimStart()), 'image/svg+xml').documentElement;
  if (!(svg instanceof SVGSVGElement) || svg.querySelector('parsererror'))
    throw new Refusal('That SVG file is damaged.');
  const own = (name: 'width' | 'height'): number =>
    /^[\d.]+(px|pt|mm|cm|in)?$/.test(svg.getAttribute(name) ?? '') ? svg[name].baseVal.value : 0;
  const box = svg.viewBox.baseVal;
  const size = box?.width ? box : { width: own('width') || 300, height: own('height') || 150 };
  const { width, height } = size;
  const scale = longestSide / Math.max(width, height);
  if (size !== box) svg.setAttribute('viewBox', `0 0 ${width} ${height}`);
  svg.setAttribute('width', String(width * scale));
  svg.setAttribute('height', String(height * scale));
  return new Blob([new XMLSerializer().serializeToString(svg)], { type: 'image/svg+xml' });
}

/** An SVG that was copied out of a web page often lacks its namespace. */
const withNamespace = (text: string): string =>
  /<svg[^>]*\sxmlns=/.test(text) ? text : text.replace(/<svg\b/, '<svg xmlns="http://www.w3.org/2000/svg"');

/** An image element turns a photo as its camera says. */
async function decode(file: Blob): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

/** Returns the picture the right way up, and no larger than `longestSide`. Throws a `Refusal` that says why if it cannot be read. */
export async function readPicture(file: Blob, longestSide: number): Promise<HTMLCanvasElement> {
  if (file.size > LARGEST_FILE_BYTES)
    throw new Refusal(`That picture is larger than the limit of ${LARGEST_FILE_BYTES / MEGABYTE} MB.`);
  if (isCutOffJpeg(new Uint8Array(await file.arrayBuffer())))
    throw new Refusal('That picture has been cut off. Download or copy it again.');
  const kind = await kindOfFile(file);
  const image = await decode(kind === 'svg' ? await sizedSvg(file, longestSide) : file).catch(() => {
    throw new Refusal(
      kind === 'picture' || kind === 'svg'
        ? 'That picture is too large for this browser, or damaged. Try a copy with fewer pixels.'
        : 'That kind of picture cannot be read. Use a PNG, JPEG or SVG file.',
    );
  });
  const scale = Math.min(1, longestSide / longerSideOf(image));
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  Object.assign(contextOf(canvas), { imageSmoothingQuality: 'high' }).drawImage(image, 0, 0, width, height);
  return canvas;
}

const contextOf = (canvas: HTMLCanvasElement): CanvasRenderingContext2D =>
  canvas.getContext('2d') as CanvasRenderingContext2D;

function isOpaque(canvas: HTMLCanvasElement): boolean {
  const { data } = contextOf(canvas).getImageData(0, 0, canvas.width, canvas.height);
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] < 255) return false;
  return true;
}

const JPEG_QUALITY = 0.85;

/** A drawing stays a sharp PNG unless a JPEG would be this many times smaller, as that of a photo is. */
const PHOTO_GAIN = 2.5;

/** A PNG of fewer characters than this is not worth any blur. */
const SMALL_PNG = 300_000;

/** Nothing but the pixels is kept: not the place where a photo was taken, nor anything in an SVG. */
export async function readOwnPicture(file: Blob, longestSide: number): Promise<Raster> {
  const canvas = await readPicture(file, longestSide);
  const png = canvas.toDataURL('image/png');
  const jpeg = png.length > SMALL_PNG && isOpaque(canvas) ? canvas.toDataURL('image/jpeg', JPEG_QUALITY) : png;
  return unwrap(readRaster(jpeg.length * PHOTO_GAIN < png.length ? jpeg : png));
}

/** Print needs longest sides of this many pixels: 250 to the inch for a cover, and more for what is smaller. */
export const PRINT_PIXELS = { cover: 2900, artwork: 2200, logo: 1200, drawing: 1000 } as const;
