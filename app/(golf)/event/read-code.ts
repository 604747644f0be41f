import { attempt } from 'es-toolkit';
import { decodeQR } from 'qr/decode.js';

/** Returns the text of the QR code in a picture, or null if none can be read. The picture is first shrunk to `longest` pixels. */
export function readCode(source: CanvasImageSource, width: number, height: number, longest: number): string | null {
  const scale = Math.min(1, longest / Math.max(width, height));
  const size = { width: Math.round(width * scale), height: Math.round(height * scale) };
  const context = Object.assign(document.createElement('canvas'), size).getContext('2d', { willReadFrequently: true });
  if (!context || !(size.width > 0)) return null;
  context.drawImage(source, 0, 0, size.width, size.height);
  return attempt(() => decodeQR(context.getImageData(0, 0, size.width, size.height)))[1];
}

/** Small sizes smooth over the stripes that a camera sees on a screen, and large ones keep a fine code sharp. */
const PHOTO_SIZES = [1200, 700, 2400];

export async function readPhoto(file: Blob): Promise<string | null> {
  const photo = await createImageBitmap(file).catch(() => null);
  if (!photo) return null;
  const text = PHOTO_SIZES.reduce<string | null>(
    (found, size) => found ?? readCode(photo, photo.width, photo.height, size),
    null,
  );
  photo.close();
  return text;
}
