/** Apart from the reader, so that asking does not load it. */

/** How much of a file's start is needed to tell. */
const TELLING_BYTES = 2048;

/** Zero bytes are dropped, so that UTF-16 reads too. */
export const looksLikeSvg = (fileName: string, start: Uint8Array): boolean =>
  /\.svg$/i.test(fileName) ||
  /^[^{<]*(<[?!][^<]*)*<svg\b/.test(String.fromCharCode(...start.subarray(0, TELLING_BYTES).filter(Boolean)));

/** A board's name from that of its drawing's file. */
export const nameForDrawing = (fileName: string): string =>
  fileName
    .replace(/^.*[\\/]|\.svg$/gi, '')
    .replace(/[_-]+/g, ' ')
    .trim()
    .replace(/^./u, (first) => first.toUpperCase()) || 'Drawing';
