import { type TitleFont, USUAL_TITLE_FONT } from '../../core/drawing/font-faces';
import { TERRAINS } from './terrain';

export const THEMES = ['parkland', 'links', 'desert', 'winter', 'survey'] as const;
export type Theme = (typeof THEMES)[number];

/** `title` is the color of titles, frames and markers. */
export const COLOR_NAMES = [...TERRAINS, 'title'] as const;
export type ColorName = (typeof COLOR_NAMES)[number];

export interface Look {
  /** A course without a theme is drawn as parkland. */
  readonly theme?: Theme;
  /** These colors replace the theme's. */
  readonly colors?: Readonly<Partial<Record<ColorName, string>>>;
  readonly titleFont?: TitleFont;
}

const THEME_FONTS: Record<Theme, TitleFont> = {
  parkland: USUAL_TITLE_FONT,
  links: 'engraved',
  desert: 'western',
  winter: 'rounded',
  survey: 'antique',
};

export const titleFontOf = ({ theme = 'parkland', titleFont = THEME_FONTS[theme] }: Look): TitleFont => titleFont;
