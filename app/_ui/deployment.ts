/** How this copy of the app was built. `next.config.js` fills these in. */

export const RELEASE = process.env.RELEASE ?? '';

/** The path that all addresses start with. Next's links add it by themselves. */
export const BASE = process.env.BASE ?? '';

/** The content security policy that the pages of a static site carry. The server sends it as a header instead. */
export const SITE_POLICY = process.env.SITE_POLICY ?? '';

/** The app's address, as it was opened. */
export const ownAddress = (): string => location.origin + BASE;
