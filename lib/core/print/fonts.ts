import { FONT_FACES, type FontRole } from '../drawing/shapes';

/** The bytes of the bundled fonts, and of any that the user adds for other scripts. */
export interface FontFiles extends Record<FontRole, Uint8Array> {
  readonly extra?: readonly Uint8Array[];
}

/** Loads the bundled fonts from wherever the caller keeps them. */
export async function loadFonts(read: (fileName: string) => Promise<Uint8Array>): Promise<FontFiles> {
  const [body, bold, title] = await Promise.all(
    [FONT_FACES.body, FONT_FACES.bold, FONT_FACES.title].map(({ file }) => read(file)),
  );
  return { body, bold, title };
}
