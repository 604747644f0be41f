import { cssStyleOf, FONT_FACES, FONT_NAMES } from '@/lib/core/drawing/font-faces';
import { BASE } from './deployment';

export const fontPath = (file: string): string => `${BASE}/fonts/${file}`;

/** These rules are written here, because a style sheet would not know the app's path. */
export const fontRules = (): string =>
  FONT_NAMES.map((name) => {
    const [{ family, file }, { slant, weight }] = [FONT_FACES[name], cssStyleOf(name)];
    return `@font-face{font-family:"${family}";font-weight:${weight};font-style:${slant};font-display:swap;src:url(${fontPath(file)})}`;
  }).join('');
