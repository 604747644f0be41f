import { crc32, deflateSync } from 'node:zlib';
import { createCanvas } from '@napi-rs/canvas';

/** A data URL of a blue picture whose top left quarter is red. */
export function pictureUrl(width = 40, height = 20, type = 'image/png') {
  const canvas = createCanvas(width, height);
  Object.assign(canvas.getContext('2d'), { fillStyle: '#0000ff' }).fillRect(0, 0, width, height);
  Object.assign(canvas.getContext('2d'), { fillStyle: '#ff0000' }).fillRect(0, 0, width / 2, height / 2);
  return canvas.toDataURL(type);
}

export const bytesIn = (url) => Buffer.from(url.split(',')[1], 'base64');

export const urlOf = (bytes, type = 'image/png') => `data:${type};base64,${Buffer.from(bytes).toString('base64')}`;

/** The same as a phone held upright stores it: on its side, with a note to turn it clockwise. */
export function sidewaysPhoto(width, height) {
  const jpeg = bytesIn(pictureUrl(width, height, 'image/jpeg'));
  const exif = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
  return Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
}

/** A PNG that does not pack, of about 3 bytes a pixel. */
export function noisyUrl(side, seed = 1) {
  const canvas = createCanvas(side, side);
  const image = canvas.getContext('2d').createImageData(side, side);
  let state = seed;
  for (let at = 0; at < image.data.length; at++) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    image.data[at] = at % 4 === 3 ? 255 : state >>> 24;
  }
  canvas.getContext('2d').putImageData(image, 0, 0);
  return canvas.toDataURL('image/png');
}

export function pngChunk(name, data) {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(name), Buffer.from(data), Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

/** By a PNG's color type. */
const CHANNELS = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };

/** Each pass of an interlaced PNG, as its first column and row and its steps. */
const PASSES = ['0088', '4088', '0448', '2044', '0224', '1022', '0112'];

/** A PNG of 13 × 11 pixels in a form that no canvas writes. With `hasKey`, some of its colors are see-through. */
export function oddPng({ type, depth, isInterlaced, hasKey }) {
  const steps = (from, end, step) =>
    Array.from({ length: Math.ceil((end - from) / step) }, (_, at) => from + at * step);
  const samplesAt = (x, y) => steps(0, CHANNELS[type], 1).map((at) => (9973 * (1 + x + 5 * y + 7 * at)) % 2 ** depth);
  const packed = (samples, bits) =>
    samples
      .map((each) => each.toString(2).padStart(bits, '0'))
      .join('')
      .match(/.{1,8}/g)
      .map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2));
  const rows = (isInterlaced ? PASSES : ['0011']).flatMap((pass) => {
    const [left, top, across, down] = [...pass].map(Number);
    const rowAt = (y) => steps(left, 13, across).flatMap((x) => samplesAt(x, y));
    return steps(top, 11, down).flatMap((y) => [0, ...packed(rowAt(y), depth)]);
  });
  const bytes = (length) => steps(0, length, 1).map((at) => (97 * at) % 256);
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    pngChunk('IHDR', [0, 0, 0, 13, 0, 0, 0, 11, depth, type, 0, 0, Number(isInterlaced)]),
    ...(type === 3 ? [pngChunk('PLTE', bytes(3 * 2 ** depth))] : []),
    ...(hasKey ? [pngChunk('tRNS', type === 3 ? bytes(2 ** depth) : packed(samplesAt(0, 0), 16))] : []),
    pngChunk('IDAT', deflateSync(Buffer.from(rows))),
    pngChunk('IEND', []),
  ]);
}
