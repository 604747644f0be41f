/** Makes a board's name from the name of its drawing's file. */
export const nameForDrawing = (fileName: string): string =>
  fileName
    .replace(/^.*[\\/]|\.svg$/gi, '')
    .replace(/[_-]+/g, ' ')
    .trim()
    .replace(/^./u, (first) => first.toUpperCase()) || 'Drawing';
