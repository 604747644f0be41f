import { readPdf } from '../../unit/work/print/read-pdf';
import { button } from './editor';
import { downloaded } from './test';

export const goTo = (page, screen) =>
  page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name: screen }).click();

export const downloadedPdf = async (page) =>
  readPdf(await downloaded(page, () => button(page, 'Download PDF').click()));

/** The width and height in a PNG's header. */
export const sizeOfPng = (bytes) => [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
