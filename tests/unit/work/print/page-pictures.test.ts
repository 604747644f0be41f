/** A preview and a PNG are painted without the PDF, so they are held to what pdf.js makes of that. */
import { createCanvas } from '@napi-rs/canvas';
import loadCanvasKit from 'canvaskit-wasm';
import { expect, test } from 'vitest';
import { scaled } from '../../../../lib/core/drawing/shapes';
import { unwrap } from '../../../../lib/core/file/problem';
import { readRaster } from '../../../../lib/core/file/raster';
import { writePdf } from '../../../../lib/core/print/pdf';
import { Typesetter } from '../../../../lib/core/print/typesetter';
import { SkiaPainter } from '../../../../lib/node/skia-painter';
import { planPrint } from '../../../../lib/work/print/job';
import { sidewaysPhoto, urlOf } from '../../pictures';
import { CLASSIC, FONTS, freshFonts, plan, STARTER } from './printing';
import { readPdf } from './read-pdf';

const kit = await loadCanvasKit();
const PIXELS_PER_MM = 4;

/** Gives the color at a point in millimeters, as a scan of a PDF does. */
function paintedWithSkia(picture) {
  const { width, height, shapes } = scaled(picture, PIXELS_PER_MM);
  const size = { width: Math.floor(width), height: Math.floor(height) };
  const canvas = kit.MakeSurface(size.width, size.height).getCanvas();
  new SkiaPainter(kit, canvas, () => undefined).paint(shapes);
  const format = {
    colorType: kit.ColorType.RGBA_8888,
    alphaType: kit.AlphaType.Unpremul,
    colorSpace: kit.ColorSpace.SRGB,
  };
  const pixels = canvas.readPixels(0, 0, { ...size, ...format });
  return (x, y) => {
    const start = 4 * (Math.floor(y * PIXELS_PER_MM) * size.width + Math.floor(x * PIXELS_PER_MM));
    return [...pixels.subarray(start, start + 3)];
  };
}

/** Returns the share of a page's points whose color is clearly another. */
async function mismatchOf(picture, page) {
  const [colorAt, scan] = [paintedWithSkia(picture), await page.scan(PIXELS_PER_MM)];
  let [unlike, all] = [0, 0];
  for (let y = 0; y < page.height - 1; y += 0.75) {
    for (let x = 0; x < page.width - 1; x += 0.75, all++) {
      const onPaper = scan.colorAt(x, y);
      if (colorAt(x, y).some((value, channel) => Math.abs(value - onPaper[channel]) > 110)) unlike++;
    }
  }
  return unlike / all;
}

test.each([
  ['a map with bleed', STARTER, { bleedMm: 3 }],
  ['a board', CLASSIC, {}],
])('the picture of %s is what the PDF shows', async (_, design, options) => {
  const job = await plan(design, options);
  const [page] = (await readPdf((await job.write()).pdf)).pages;
  expect([job.sizes[0].width, job.sizes[0].height]).toEqual([page.width, page.height]);
  expect(await mismatchOf(await job.pictureOf(job.pages[0]), page)).toBeLessThan(0.002);
});

test('a page of a named set is drawn with its name, while the PDF is written, and neither changes the other', async () => {
  const planned = async () => planPrint(STARTER, { names: ['Al', 'Bo'], handicaps: [1, 2] }, await freshFonts());
  const [alone, job] = [await planned(), await planned()];
  const [picture, { pdf }] = await Promise.all([job.pictureOf(job.pages[3]), job.write()]);
  const wordsIn = (shapes) => shapes.flatMap((shape) => shape.spells ?? wordsIn(shape.shapes ?? []));
  expect(wordsIn(picture.shapes).filter((words) => /^(Al|Bo)$/.test(words))).toEqual(['Bo', 'Bo']);
  expect(Buffer.from(pdf).equals((await alone.write()).pdf)).toBe(true);
});

/** Each corner has a color of its own. */
function photoIn(orientation) {
  const canvas = createCanvas(48, 32);
  for (const [index, fillStyle] of ['red', 'lime', 'blue', 'black'].entries())
    Object.assign(canvas.getContext('2d'), { fillStyle }).fillRect(24 * (index % 2), 16 * (index >> 1), 24, 16);
  const exif = Buffer.from(sidewaysPhoto(2, 2).subarray(2, 38));
  exif[exif.lastIndexOf(6)] = orientation;
  const jpeg = canvas.toBuffer('image/jpeg');
  return unwrap(readRaster(urlOf(Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]))));
}

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'a photo in orientation %i is turned in a PDF as Skia turns it',
  async (orientation) => {
    const raster = photoIn(orientation);
    const size = { width: raster.width, height: raster.height };
    expect(size.width).toBe(orientation > 4 ? 32 : 48);
    const shapes = [{ kind: 'image', raster, x: 0, y: 0, ...size }];
    const info = { title: '', author: '', language: 'en', bleedMm: 0 };
    const pdf = await writePdf([{ ...size, draw: () => shapes }], info, await Typesetter.load(FONTS));
    expect(await mismatchOf({ ...size, shapes }, (await readPdf(pdf)).pages[0])).toBeLessThan(0.1);
  },
);
