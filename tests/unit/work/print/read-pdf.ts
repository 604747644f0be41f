/** Reads a PDF back with pdf.js, which shares no code with the writer. Lengths are in millimeters from the top left. */
import { createCanvas } from '@napi-rs/canvas';
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import './pdfjs-globals';

const MM_PER_POINT = 25.4 / 72;
const CAP_HEIGHT = 0.7;

function wordOf({ str, transform: [a, b, c, d, x, y], width }, pageHeight) {
  const along = width / Math.hypot(a, b);
  const xs = [x, x + a * along + c * CAP_HEIGHT].map((value) => value * MM_PER_POINT);
  const ys = [y, y + b * along + d * CAP_HEIGHT].map((value) => pageHeight - value * MM_PER_POINT);
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return {
    text: str,
    points: Math.hypot(c, d),
    left,
    right,
    top,
    bottom,
    x: (left + right) / 2,
    y: (top + bottom) / 2,
  };
}

async function scan(page, pixelsPerMm) {
  const viewport = page.getViewport({ scale: pixelsPerMm * MM_PER_POINT });
  const [width, height] = [Math.floor(viewport.width), Math.floor(viewport.height)];
  const canvas = createCanvas(width, height);
  await page.render({ canvas, viewport }).promise;
  const { data } = canvas.getContext('2d').getImageData(0, 0, width, height);
  const inkAt = (x, y) => 1 - data[4 * (y * width + x) + 1] / 255;
  const pixelsOf = (box) => Object.values(box).map((mm) => Math.round(mm * pixelsPerMm));
  const whole = { left: 0, top: 0, right: width / pixelsPerMm, bottom: height / pixelsPerMm };
  return {
    /** The share of the page that is covered. */
    coverage() {
      let total = 0;
      for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) total += inkAt(x, y);
      return total / width / height;
    },
    /** The box around all ink in a part of the page. */
    inkedBox(part = {}) {
      const [left, top, right, bottom] = pixelsOf({ ...whole, ...part });
      const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
      for (let y = top; y < bottom; y++) {
        for (let x = left; x < right; x++) {
          if (inkAt(x, y) < 0.1) continue;
          box.left = Math.min(box.left, x / pixelsPerMm);
          box.top = Math.min(box.top, y / pixelsPerMm);
          box.right = Math.max(box.right, (x + 1) / pixelsPerMm);
          box.bottom = Math.max(box.bottom, (y + 1) / pixelsPerMm);
        }
      }
      return box;
    },
    colorAt(x, y) {
      const start = 4 * (Math.floor(y * pixelsPerMm) * width + Math.floor(x * pixelsPerMm));
      return [...data.subarray(start, start + 3)];
    },
  };
}

async function readPage(page) {
  const [width, height] = page.view.slice(2).map((points) => Math.round(points * MM_PER_POINT * 10) / 10);
  const { items } = await page.getTextContent();
  const words = items.filter(({ str }) => str.trim()).map((item) => wordOf(item, height));
  return {
    width,
    height,
    words,
    text: words.map(({ text }) => text).join(' '),
    scan: (pixelsPerMm = 4) => scan(page, pixelsPerMm),
    async thinnestLinePoints() {
      const { OPS } = await getResolvedPDFJS();
      const { fnArray, argsArray } = await page.getOperatorList();
      const scales = [1];
      let thinnest = Infinity;
      for (const [index, operator] of fnArray.entries()) {
        const [a, b] = argsArray[index] ?? [];
        if (operator === OPS.save) scales.push(scales.at(-1));
        else if (operator === OPS.restore) scales.pop();
        else if (operator === OPS.transform) scales.push(scales.pop() * Math.hypot(a, b));
        else if (operator === OPS.setLineWidth) thinnest = Math.min(thinnest, a * scales.at(-1));
      }
      return thinnest;
    },
    /** Every color that the page sets. */
    async colors() {
      const { argsArray } = await page.getOperatorList();
      return new Set(
        argsArray.map((args) => args?.[0]).filter((first) => typeof first === 'string' && first[0] === '#'),
      );
    },
  };
}

const entriesOf = async (asked) => {
  const found = (await asked) ?? {};
  return found instanceof Map ? found : Object.entries(found);
};

/** pdf.js paints each picture on a canvas of its own. */
class CanvasFactory {
  create(width, height) {
    const canvas = createCanvas(width, height);
    return { canvas, context: canvas.getContext('2d') };
  }

  getNoAlphaContext(canvas) {
    return canvas.getContext('2d');
  }

  reset({ canvas }, width, height) {
    Object.assign(canvas, { width, height });
  }

  destroy(made) {
    Object.assign(made, { canvas: null, context: null });
  }
}

export async function readPdf(bytes) {
  const document = await getDocumentProxy(new Uint8Array(bytes), { CanvasFactory });
  const pages = [];
  for (let number = 1; number <= document.numPages; number++)
    pages.push(await readPage(await document.getPage(number)));
  const outline = (await document.getOutline()) ?? [];
  return {
    pages,
    text: pages.map(({ text }) => text).join('\n'),
    info: (await document.getMetadata()).info,
    preferences: Object.fromEntries(await entriesOf(document.getViewerPreferences())),
    bookmarks: outline.map(({ title }) => title),
    outline: await Promise.all(
      outline.map(async ({ title, dest, items }) => ({
        title,
        page: (await document.getPageIndex(dest[0])) + 1,
        items: items.map((item) => item.title),
      })),
    ),
  };
}
