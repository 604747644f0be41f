const LONGEST_STEM = 60;
const WINDOWS_DEVICES = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/** Turns any title into a file name that every system accepts. Letters of all scripts are kept. */
export const fileNameFor = (title: string, extension: string): string => `${stemFor(title)}.${extension}`;

export function stemFor(title: string): string {
  const words =
    title
      .slice(0, 4 * LONGEST_STEM)
      .normalize('NFC')
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const stem = [...words.join('-')].slice(0, LONGEST_STEM).join('').replace(/-$/, '') || 'hexlinks';
  return WINDOWS_DEVICES.test(stem) ? `${stem}-1` : stem;
}
