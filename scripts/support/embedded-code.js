/**
 * Code and data that packages hold inside them, without shipping its license. Of several licenses on offer, one is named.
 *
 * resvg-js keeps no lock file. Its list has the crates whose paths are in the WebAssembly of version 2.6.2, which a test
 * checks, and the other crates that its manifest needs. The compiler will have dropped some of those.
 */

/** @typedef {[names: string, license: string, copyright?: string]} Embedded its license is an SPDX identifier */

/** @type {Embedded[]} */
const IN_RESVG = [
  ['resvg, usvg, usvg-parser, usvg-text-layout, usvg-tree', 'MPL-2.0'],
  ['tiny-skia, tiny-skia-path', 'BSD-3-Clause', '2011 Google Inc., 2020 Yevhenii Reizner'],
  ['alloc-no-stdlib, alloc-stdlib, brotli, brotli-decompressor', 'BSD-3-Clause', '2016 Dropbox, Inc.'],
  ['arrayref', 'BSD-2-Clause', '2015 David Roundy'],
  ['rustybuzz', 'MIT', 'HarfBuzz developers, 2020 Yevhenii Reizner'],
  ['fontdb', 'MIT', '2020 Reizner Evgeniy'],
  ['rctree', 'MIT', '2018 Simon Sapin, 2018 Reizner Evgeniy'],
  ['strict-num', 'MIT', '2022 Yevhenii Reizner'],
  ['xmlwriter', 'MIT', '2019 Reizner Evgeniy'],
  ['bitvec, funty, wyz', 'MIT', '2018, 2020 myrrlyn (Alexander Payne)'],
  ['bytes, slab', 'MIT', '2018, 2019 Carl Lerche'],
  ['color_quant', 'MIT', '2016 PistonDevelopers'],
  ['float-cmp', 'MIT', '2014-2020 Optimal Computing (NZ) Ltd'],
  ['imagesize', 'MIT', '2017 Maiddog'],
  ['radium', 'MIT', '2019 kneecaw (Nika Layzell)'],
  ['rgb', 'MIT', '2019 Kornel'],
  ['tap', 'MIT', '2017 Elliot Linder'],
  ['pico-args, safer-bytes', 'MIT'],
  ['slotmap', 'Zlib', '2021 Orson Peters'],
  ['adler32', 'Zlib'],
  ['aho-corasick, memchr', 'Unlicense'],
  ['the standard library of Rust, with hashbrown and dlmalloc', 'Apache-2.0'],
  ['adler, crc32fast, deflate, flate2, miniz_oxide, weezl, gif, jpeg-decoder, png', 'Apache-2.0'],
  ['base64, data-url, roxmltree, simplecss, svgtypes, xmlparser, itoa, ryu, serde, serde_json', 'Apache-2.0'],
  ['kurbo, pathfinder_color, pathfinder_content, pathfinder_geometry, pathfinder_simd', 'Apache-2.0'],
  ['four-cc, ttf-parser, woff2, unicode-bidi, unicode-bidi-mirroring, unicode-ccc', 'Apache-2.0'],
  ['unicode-general-category, unicode-script, unicode-vo', 'Apache-2.0'],
  [
    'arrayvec, bitflags, bytemuck, cfg-if, once_cell, siphasher, smallvec, thiserror, tinyvec, tinyvec_macros',
    'Apache-2.0',
  ],
  ['js-sys, wasm-bindgen, futures and its parts, pin-project-lite, pin-utils, regex and its parts', 'Apache-2.0'],
  ['log, env_filter, env_logger, humantime, anstream, anstyle and its parts, colorchoice, utf8parse', 'Apache-2.0'],
];

/** @type {Embedded[]} CanvasKit's own license covers Skia, and these are the libraries that Skia builds on. */
const IN_CANVASKIT = [
  ['FreeType', 'FTL', 'The FreeType Project (https://freetype.org)'],
  ['HarfBuzz', 'MIT-Modern-Variant', 'HarfBuzz developers'],
  ['ICU', 'Unicode-3.0', 'Unicode, Inc.'],
  ['libjpeg-turbo, which is based in part on the work of the Independent JPEG Group', 'IJG'],
  ['libjpeg-turbo, libwebp, skcms', 'BSD-3-Clause'],
  ['libpng', 'libpng-2.0'],
  ['Brotli', 'MIT'],
  ['Wuffs', 'Apache-2.0'],
  ['zlib', 'Zlib', 'Jean-loup Gailly and Mark Adler'],
];

/** @type {Embedded} */
const UNICODE_TABLES = ['tables from the Unicode Character Database', 'Unicode-3.0', 'Unicode, Inc.'];

/** @type {Record<string, Embedded[]>} by the name of the npm package */
export const EMBEDDED = {
  '@resvg/resvg-wasm': [...IN_RESVG, UNICODE_TABLES],
  'bidi-js': [UNICODE_TABLES],
  brotli: [['the Brotli decoder', 'Apache-2.0', '2013 Google Inc.']],
  'canvaskit-wasm': IN_CANVASKIT,
  konva: [['StackBlur', 'MIT', '2010 Mario Klingemann']],
  linebreak: [UNICODE_TABLES],
  'unicode-properties': [UNICODE_TABLES],
};
