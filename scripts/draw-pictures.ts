/** Writes the icons, and a picture of each bundled design, into the folder that is named. */
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { initWasm, Resvg, type ResvgRenderOptions } from '@resvg/resvg-wasm';
import { FONT_NAMES } from '../lib/core/drawing/font-faces';
import { fitted } from '../lib/core/drawing/shapes';
import { toSvg } from '../lib/core/drawing/svg';
import { unwrap } from '../lib/core/file/problem';
import { loadFonts } from '../lib/core/print/fonts';
import { sportOf } from '../lib/work/sports';
import { parseDesign } from '../lib/work/work';

/** Twice what a card shows. */
const THUMBNAIL_PX = 320;
const WEBP_QUALITY = 85;

const [folder] = process.argv.slice(2);

const pngOf = (svg: string, options: ResvgRenderOptions): Uint8Array => new Resvg(svg, options).render().asPng();

async function drawThumbnails(): Promise<void> {
  const fonts = await loadFonts((name) => readFile(join('public/fonts', name)));
  const fontBuffers = FONT_NAMES.map((name) => fonts[name]);
  for (const file of await readdir('courses')) {
    const design = unwrap(parseDesign(await readFile(join('courses', file), 'utf8')));
    const picture = fitted(await sportOf(design).drawThumbnail(design, 'color'), {
      width: THUMBNAIL_PX,
      height: THUMBNAIL_PX,
    });
    const image = await loadImage(pngOf(toSvg(picture), { font: { fontBuffers } }));
    const canvas = createCanvas(image.width, image.height);
    canvas.getContext('2d').drawImage(image, 0, 0);
    await writeFile(join(folder, `bundled-${file.split('.')[0]}.webp`), await canvas.encode('webp', WEBP_QUALITY));
  }
}

const FAVICON_PX = 32;

/** An ICO file with one picture, which may be a PNG. */
function icoOf(png: Uint8Array): Buffer {
  const header = Buffer.from([0, 0, 1, 0, 1, 0, FAVICON_PX, FAVICON_PX, 0, 0, 1, 0, 32, 0, ...Array(8).fill(0)]);
  header.writeUInt32LE(png.length, 14);
  header.writeUInt32LE(header.length, 18);
  return Buffer.concat([header, png]);
}

async function drawIcons(): Promise<void> {
  const icon = await readFile('app/icon.svg', 'utf8');
  // Phones cut an icon to a shape of their own, so that one is green all over, with the flag in the middle.
  const filled = icon.replace('viewBox="0 0 32 32"', 'viewBox="-1 -1 34 34"');
  const draw = (name: string, svg: string, value: number, background?: string): Promise<void> =>
    writeFile(join(folder, `${name}.png`), pngOf(svg, { fitTo: { mode: 'width', value }, background }));
  await draw('icon-192', icon, 192);
  await draw('icon-512', icon, 512);
  await draw('icon-filled', filled, 512, '#1d6641');
  await writeFile(join(folder, 'favicon.ico'), icoOf(pngOf(icon, { fitTo: { mode: 'width', value: FAVICON_PX } })));
}

await initWasm(readFile('node_modules/@resvg/resvg-wasm/index_bg.wasm'));
await rm(folder, { recursive: true, force: true });
await mkdir(folder);
await drawThumbnails();
await drawIcons();
