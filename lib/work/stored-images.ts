/**
 * A design's pictures are most of its text, and seldom change. So the store and the backup take them out of its
 * versions and games, which then name them, and keep each picture once.
 */
import { shortHash } from '../core/dice/random';

export type Images = ReadonlyMap<string, string>;

/** No picture is shorter than this, and no label is as long, so a label that begins like a picture stays text. */
const DATA_URL = /"(data:image\/[^"\\]{80,})"/g;
const REFERENCE = /"hexlinks-image:([\da-z]+-[\da-z]+)"/g;

export function splitImages(whole: string): { readonly text: string; readonly images: Images } {
  const images = new Map<string, string>();
  const text = whole.replace(DATA_URL, (_match, url: string) => {
    const name = `${url.length.toString(36)}-${shortHash(url)}`;
    images.set(name, url);
    return `"hexlinks-image:${name}"`;
  });
  return { text, images };
}

export const imageNamesIn = (text: string): string[] => [...text.matchAll(REFERENCE)].map(([, name]) => name);

/** The name of a picture that is missing stays. */
export const joinImages = (text: string, images: Images): string =>
  text.replace(REFERENCE, (reference, name: string) => (images.has(name) ? `"${images.get(name)}"` : reference));

const BLANK =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAACklEQVR4AWMAAQAABQABNtCI3QAAAABJRU5ErkJggg==';

/** Puts one transparent pixel in the place of each name, so that a stored text can be read without its pictures. */
export const withBlankImages = (text: string): string => text.replace(REFERENCE, `"${BLANK}"`);
