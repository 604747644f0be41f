/** What surrounds the picture on a course's cover, in each theme. */

import type { CoverTheme } from '../../../core/print/cover-parts';
import type { Look, Theme } from '../../course/look';
import { colorsOf, paletteOf } from '../../drawing/themes';
import { desert } from './desert';
import { links } from './links';
import { parkland } from './parkland';
import type { Colors } from './parts';
import { survey } from './survey';
import { winter } from './winter';

const COVER_THEMES: Record<Theme, (colors: Colors) => CoverTheme> = { parkland, links, desert, winter, survey };

export const coverThemeOf = (look: Look): CoverTheme =>
  COVER_THEMES[look.theme ?? 'parkland']({ ...colorsOf(look), title: paletteOf(look).accent });
