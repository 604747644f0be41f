export const SHARE_PATH = '/open';

/** A static site adds a slash to the path, and a mail filter may escape that and the #. */
export const holdsLink = (text: string): boolean => /(\/|%2F)open(\/|%2F)?(#|%23)/i.test(text);

/** Mends the path of a link whose # has been escaped. Returns null for any other path. */
export function mendedPath(pathname: string): string | null {
  const mended = pathname.replace(/(\/open\/?)%(?:25)*23/, '$1#');
  return mended === pathname ? null : mended;
}
