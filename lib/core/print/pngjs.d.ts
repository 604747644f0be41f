/** The steps of pngjs that need nothing of Node's streams and zlib, and so run in a browser too. */

declare module 'pngjs/lib/filter-parse-sync.js' {
  export function process(rows: Uint8Array, format: object): Uint8Array;
}

declare module 'pngjs/lib/bitmapper.js' {
  export function dataToBitMap(unfiltered: Uint8Array, format: object): Uint8Array | Uint16Array;
}

declare module 'pngjs/lib/format-normaliser.js' {
  export default function normalize(samples: Uint8Array | Uint16Array, format: object): Uint8Array;
}
