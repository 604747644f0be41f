/** The fonts for the scripts that Noto Sans lacks. The build copies them, and writes their index. */

/** `sc` and `tc` are simplified and traditional Chinese. */
export type FamilyId = 'arabic' | 'hebrew' | 'thai' | 'sc' | 'tc' | 'jp' | 'kr';

/** A part of a family that is loaded by itself, with the names of its files. */
export interface FontRange {
  readonly characters: string;
  readonly regular: string;
  readonly bold?: string;
}

export const fileOf = ({ regular, bold }: FontRange, isBold: boolean): string => (isBold && bold) || regular;

export type FallbackIndex = Readonly<Record<FamilyId, readonly FontRange[]>>;

export const INDEX_FILE = 'index.json';

/** Returns where one of these files lies in the folder of all fonts. */
export const fallbackPath = (file: string): string => `fallback/${file}`;

export async function readIndex(read: (path: string) => Promise<Uint8Array>): Promise<FallbackIndex> {
  return JSON.parse(new TextDecoder().decode(await read(fallbackPath(INDEX_FILE))));
}
