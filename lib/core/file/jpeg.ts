/** Reads and rewrites the segments of a JPEG file. */
import { JPG } from 'image-size/types/jpg';
import { concatenated } from './bytes';

const MARKER = { lead: 0xff, scan: 0xda, end: 0xd9, jfif: 0xe0, adobe: 0xee, comment: 0xfe };

/** In a scan's data, a lead byte before one of these is an escape, a restart or padding. */
const isInScan = (marker: number): boolean => marker === 0 || marker === MARKER.lead || (marker & 0xf8) === 0xd0;

function nextMarker(jpeg: Uint8Array, from: number): number {
  let at = jpeg.indexOf(MARKER.lead, from);
  while (at >= 0 && isInScan(jpeg[at + 1])) at = jpeg.indexOf(MARKER.lead, at + 1);
  return at;
}

/** Returns the segments between the start and the end, each with its marker and any scan data, or null if the end is missing. */
function segmentsOf(jpeg: Uint8Array): Uint8Array[] | null {
  const segments: Uint8Array[] = [];
  for (let at = nextMarker(jpeg, 2); at >= 0 && at + 1 < jpeg.length; ) {
    if (jpeg[at + 1] === MARKER.end) return segments;
    const end = at + 2 + 256 * (jpeg[at + 2] ?? 0) + (jpeg[at + 3] ?? 0);
    const next = nextMarker(jpeg, end);
    segments.push(jpeg.subarray(at, jpeg[at + 1] === MARKER.scan ? next : end));
    at = next;
  }
  return null;
}

/** A decoder shows whatever part of a JPEG there is, and does not say that the rest is missing. */
export const isCutOffJpeg = (jpeg: Uint8Array): boolean => JPG.validate(jpeg) && segmentsOf(jpeg) === null;

const startsWith = (segment: Uint8Array, name: string): boolean =>
  String.fromCharCode(...segment.subarray(4, 4 + name.length)) === name;

/** Of the segments that programs add, only JFIF's and Adobe's say how to read the colors. JFIF's may end in a thumbnail. */
function neededPartOf(segment: Uint8Array): Uint8Array[] {
  const marker = segment[1];
  if (marker === MARKER.jfif && startsWith(segment, 'JFIF\0') && segment.length >= 18)
    return [Uint8Array.of(MARKER.lead, marker, 0, 16, ...segment.subarray(4, 16), 0, 0)];
  if (marker === MARKER.adobe && startsWith(segment, 'Adobe')) return [segment];
  return marker >= MARKER.jfif && marker <= MARKER.comment ? [] : [segment];
}

/** A photo with this Exif orientation is stored the way that it is seen. */
export const UPRIGHT = 1;

/** Returns an Exif segment that holds nothing but the orientation. */
const exifWith = (orientation: number): Uint8Array =>
  Uint8Array.from(
    `\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0${String.fromCharCode(orientation)}\0\0\0\0\0\0`,
    (each) => each.charCodeAt(0),
  );

/** Removes all metadata but the orientation. Throws if the file has been cut off. */
export function bareJpeg(jpeg: Uint8Array, orientation: number): Uint8Array {
  const segments = segmentsOf(jpeg);
  if (!segments) throw new Error('A JPEG has an end.');
  return concatenated([
    jpeg.subarray(0, 2),
    ...(orientation === UPRIGHT ? [] : [exifWith(orientation)]),
    ...segments.flatMap(neededPartOf),
    Uint8Array.of(MARKER.lead, MARKER.end),
  ]);
}
