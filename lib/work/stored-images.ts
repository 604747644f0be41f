/**
 * A design's pictures are most of its text, and seldom change. So the store and the backup take them out of its
 * versions and games, which then name them, and keep each picture once.
 */
import { shortHash } from '../core/dice/random';
import { LIMITS } from '../core/file/limits';

export type Images = ReadonlyMap<string, string>;

const DATA_URL = /"(data:image\/[^"\\]*)"/g;
const REFERENCE = /"hexlinks-image:([\da-z]+-[\da-z]+)"/g;

export function splitImages(whole: string): { readonly text: string; readonly images: Images } {
  const images = new Map<string, string>();
  const text = whole.replace(DATA_URL, (match, url: string) => {
    // No picture is this short, so it is a label that only begins like one.
    if (url.length <= LIMITS.labelLength) return match;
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
