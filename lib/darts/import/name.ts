/** A board's name from that of its drawing's file. */
export const nameForDrawing = (fileName: string): string =>
  fileName
    .replace(/^.*[\\/]|\.svg$/gi, '')
    .replace(/[_-]+/g, ' ')
    .trim()
    .replace(/^./u, (first) => first.toUpperCase()) || 'Drawing';
