import { pngOf } from '@/app/_canvas/to-png';
import { longerSideOf } from '@/lib/core/geometry/plane';
import { openPdf } from './open-pdf';

const LONGEST_SIDE_PX = 1200;

/** Draws a page of the PDF itself, so that a preview is just what a buyer gets. */
export async function pageToPng(pdf: Uint8Array, number: number): Promise<Uint8Array> {
  const opened = await openPdf(pdf);
  const page = await opened.getPage(number);
  const size = page.getViewport({ scale: 1 });
  const viewport = page.getViewport({ scale: LONGEST_SIDE_PX / longerSideOf(size) });
  const canvas = Object.assign(document.createElement('canvas'), {
    width: Math.round(viewport.width),
    height: Math.round(viewport.height),
  });
  // For the screen pdf.js waits for frames, which a tab in the background does not get.
  await page.render({ canvas, viewport, intent: 'print' }).promise.finally(() => opened.loadingTask.destroy());
  return pngOf(canvas);
}
