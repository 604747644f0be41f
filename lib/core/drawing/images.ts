import type { Raster } from '../file/raster';
import { type Size, scaleToFit } from '../geometry/plane';
import type { Style } from './palette';
import { grouped, type Picture, type Shape } from './shapes';

/** Returns all of a picture, as large as a room allows. */
export function imageWithin(raster: Raster, room: Size, style: Style): Picture {
  const scale = scaleToFit(raster, room);
  const size = { width: raster.width * scale, height: raster.height * scale };
  return { ...size, shapes: [{ kind: 'image', raster, x: 0, y: 0, ...size, isGray: style === 'ink-saver' }] };
}

/** Returns the middle of a picture, which fills a size. */
export function imageOver(raster: Raster, { width, height }: Size): Shape {
  const scale = Math.max(width / raster.width, height / raster.height);
  const size = { width: raster.width * scale, height: raster.height * scale };
  const corner = { x: (width - size.width) / 2, y: (height - size.height) / 2 };
  return grouped([{ kind: 'image', raster, ...corner, ...size, isGray: false }], {
    clip: { x: 0, y: 0, width, height },
  });
}
