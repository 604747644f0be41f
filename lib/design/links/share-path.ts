export const SHARE_PATH = '/open';

/** A static site adds a slash to the path. */
export const holdsLink = (text: string): boolean =>
  [`${SHARE_PATH}#`, `${SHARE_PATH}/#`].some((mark) => text.includes(mark));
