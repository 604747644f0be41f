/** A designer's own picture. It is only ever pixels, so it can neither run nor fetch anything, nor tell who made it and where. */
import { JPG } from 'image-size/types/jpg';
import * as z from 'zod';
import { longerSideOf, type Size } from '../geometry/plane';
import { formatNumber } from '../words';
import { fromBase64, toBase64 } from './base64';
import { shouldBe } from './fields';
import { bareJpeg, UPRIGHT } from './jpeg';
import { LIMITS } from './limits';
import { barePng, headerOf, isPng } from './png';
import { accept, type Result, refuse } from './problem';

/** The size is in pixels, with the picture the right way up. */
export interface Raster extends Size {
  /** A PNG or JPEG as a data URL. */
  readonly source: string;
}

/** From this value of its orientation on, a photo is stored on its side. */
const FIRST_SIDEWAYS = 5;

export const bytesOf = ({ source }: Pick<Raster, 'source'>): Uint8Array<ArrayBuffer> =>
  fromBase64(source.slice(source.indexOf(',') + 1));

/** The bytes say what kind of picture it is, whatever the URL does. Its metadata is dropped. */
function inspect(base64: string): Raster | null {
  const bytes = fromBase64(base64);
  // Most pictures have nothing to drop, and encoding a large one again would slow every opening of its file.
  const sourceOf = (type: string, bare: Uint8Array): string =>
    `data:image/${type};base64,${bare.length === bytes.length && bare.every((byte, at) => byte === bytes[at]) ? base64 : toBase64(bare)}`;
  if (isPng(bytes)) {
    const { width, height } = headerOf(bytes);
    return { width, height, source: sourceOf('png', barePng(bytes)) };
  }
  if (!JPG.validate(bytes)) return null;
  const { width, height, orientation = UPRIGHT } = JPG.calculate(bytes);
  const size = orientation < FIRST_SIDEWAYS ? { width, height } : { width: height, height: width };
  return { ...size, source: sourceOf('jpeg', bareJpeg(bytes, orientation)) };
}

const NO_PICTURE =
  'This should be a PNG or JPEG picture as a data URL, such as "data:image/png;base64,…". The editor makes one from any picture, an SVG too.';

export function readRaster(url: string): Result<Raster> {
  const head = /^\s*data:image\/(?:png|jpe?g);base64,/i.exec(url);
  if (!head) return refuse(NO_PICTURE);
  try {
    const raster = inspect(url.slice(head[0].length).replace(/\s+/g, ''));
    if (!raster || raster.width * raster.height === 0) return refuse(NO_PICTURE);
    return longerSideOf(raster) > LIMITS.pictureSide
      ? refuse(`This picture is larger than the limit of ${formatNumber(LIMITS.pictureSide)} pixels a side.`)
      : accept(raster);
  } catch {
    return refuse('This picture is damaged, or has been cut off.');
  }
}

/** The metadata tells a text editor what to check, as the JSON Schema cannot show a transform. */
export const rasterField = (): z.ZodType<Raster> =>
  z
    .string(shouldBe('a picture as a data URL'))
    .transform((url, context) => {
      const read = readRaster(url);
      if (read.ok) return read.value;
      context.addIssue(read.problems[0].message);
      return z.NEVER;
    })
    .meta({ type: 'string', pattern: '^data:image/(png|jpeg);base64,' });
