import { FONT_FACES } from '@/lib/core/drawing/faces';
import { BASE } from './deployment';

export const fontPath = (file: string): string => `${BASE}/fonts/${file}`;

/** A style sheet would not know the app's path. */
export const fontRules = (): string =>
  Object.values(FONT_FACES)
    .map(
      ({ family, weight, isItalic, file }) =>
        `@font-face{font-family:"${family}";font-weight:${weight};font-style:${isItalic ? 'italic' : 'normal'};font-display:swap;src:url(${fontPath(file)})}`,
    )
    .join('');
