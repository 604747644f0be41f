import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { unwrap } from '../../../../lib/core/file/problem';
import { readRaster } from '../../../../lib/core/file/raster';
import { writePdf } from '../../../../lib/core/print/pdf';
import { Typesetter } from '../../../../lib/core/print/typesetter';
import { bytesIn, oddPng, pictureUrl, pngChunk, sidewaysPhoto, urlOf } from '../../pictures';
import { FONTS } from './printing';
import { readPdf } from './read-pdf';

const rasterOf = (bytes) => unwrap(readRaster(urlOf(bytes)));

/** A page for each picture, with a millimeter for each pixel. */
async function printedAlone(rasters) {
  const pages = rasters.map((raster) => {
    const size = { width: raster.width, height: raster.height };
    return { ...size, draw: async () => [{ kind: 'image', raster, x: 0, y: 0, ...size }] };
  });
  const pdf = await writePdf(
    pages,
    { title: '', author: '', language: 'en', bleedMm: 0 },
    await Typesetter.load(FONTS),
  );
  return { ...(await readPdf(pdf)), source: Buffer.from(pdf).toString('latin1') };
}

const segment = (marker, text) => Buffer.concat([Buffer.of(0xff, marker, 0, text.length + 2), Buffer.from(text)]);

test('a photo loses its metadata wherever that stands, and still prints the right way up', async () => {
  const photo = sidewaysPhoto(40, 20);
  const raster = rasterOf(
    Buffer.concat([
      photo.subarray(0, 38),
      ...[0xe0, 0xe1, 0xe2, 0xed, 0xee].map((marker) => segment(marker, 'secret')),
      photo.subarray(38, -2),
      segment(0xfe, 'secret'),
      photo.subarray(-2),
      Buffer.from('secret'),
    ]),
  );
  expect(bytesIn(raster.source).toString('latin1')).not.toContain('secret');
  expect(unwrap(readRaster(raster.source))).toEqual({ width: 20, height: 40, source: raster.source });
  const { pages, source } = await printedAlone([raster]);
  expect(source).not.toMatch(/Exif|ICC_PROFILE/);
  const scan = await pages[0].scan(1);
  expect([scan.colorAt(15, 10)[0] > 240, scan.colorAt(5, 10)[2] > 240]).toEqual([true, true]);
});

test('a PNG loses its text, and nothing else', () => {
  const png = bytesIn(pictureUrl());
  const texts = ['tEXt', 'iTXt', 'zTXt', 'eXIf', 'tIME'].map((name) => pngChunk(name, 'secret'));
  const { source } = rasterOf(Buffer.concat([png.subarray(0, 33), ...texts, png.subarray(33), Buffer.from('secret')]));
  expect(source).toBe(pictureUrl());
});

const DEPTHS_BY_TYPE = { 0: [1, 2, 4, 8, 16], 2: [8, 16], 3: [1, 2, 4, 8], 4: [8, 16], 6: [8, 16] };

test.each([
  [false, false],
  [false, true],
  [true, false],
  [true, true],
])('every form of PNG prints as a canvas draws it (interlaced: %s, see-through: %s)', async (isInterlaced, hasKey) => {
  const forms = Object.entries(DEPTHS_BY_TYPE)
    .flatMap(([type, depths]) => depths.map((depth) => ({ type: Number(type), depth, isInterlaced, hasKey })))
    .filter(({ type }) => type < 4 || !hasKey);
  const { pages } = await printedAlone(forms.map((form) => rasterOf(oddPng(form))));
  for (const [index, form] of forms.entries()) {
    const context = createCanvas(13, 11).getContext('2d');
    Object.assign(context, { fillStyle: '#ffffff' }).fillRect(0, 0, 13, 11);
    context.drawImage(await loadImage(oddPng(form)), 0, 0);
    const { data } = context.getImageData(0, 0, 13, 11);
    const scan = await pages[index].scan(9);
    const gaps = Array.from({ length: 13 * 11 }, (_, at) =>
      scan
        .colorAt((at % 13) + 0.5, Math.floor(at / 13) + 0.5)
        .map((value, part) => Math.abs(value - data[4 * at + part])),
    );
    expect(Math.max(...gaps.flat()), JSON.stringify(form)).toBeLessThan(6);
  }
});
