/** These say how this copy of the app was built. `next.config.js` fills them in. */

export const RELEASE = process.env.RELEASE ?? '';

/** All addresses start with this path. Next's links add it by themselves. */
export const BASE = process.env.BASE ?? '';

/** The pages of a static site carry this content security policy. The server sends it as a header instead. */
export const SITE_POLICY = process.env.SITE_POLICY ?? '';

/** Returns the app's address, as it was opened. */
export const ownAddress = (): string => location.origin + BASE;
