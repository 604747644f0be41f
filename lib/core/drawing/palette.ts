import { type TitleFont, USUAL_TITLE_FONT } from './font-faces';

export const STYLES = ['color', 'ink-saver'] as const;
export type Style = (typeof STYLES)[number];

/** The colors of text, boxes and charts. A missing one leaves the paper bare. */
export interface Palette {
  readonly style: Style;
  readonly ink: string;
  readonly softInk: string;
  readonly rule: string;
  readonly accent: string;
  /** `badge` lies behind headings and numbers, and `onBadge` is the text on it. */
  readonly badge: string;
  readonly onBadge: string;
  readonly wash?: string;
  readonly bar?: string;
  readonly paper?: string;
  readonly titleFont: TitleFont;
}

export const WHITE = '#ffffff';
export const BLACK = '#000000';
export const INK = '#1f2d24';

export const PALETTES: Record<Style, Palette> = {
  color: {
    style: 'color',
    ink: INK,
    softInk: '#566459',
    rule: '#93a092',
    accent: '#1d5c3c',
    badge: '#1d5c3c',
    onBadge: WHITE,
    wash: '#eef3e2',
    bar: '#a9d678',
    paper: '#fbf7e8',
    titleFont: USUAL_TITLE_FONT,
  },
  'ink-saver': {
    style: 'ink-saver',
    ink: BLACK,
    softInk: BLACK,
    rule: BLACK,
    accent: BLACK,
    badge: WHITE,
    onBadge: BLACK,
    titleFont: USUAL_TITLE_FONT,
  },
};
