import type { Size } from '../geometry/plane';
import { regionOf } from '../language/codes';

export const PAPER_NAMES = ['a5', 'a4', 'a3', 'letter', 'legal', 'tabloid'] as const;
export type PaperName = (typeof PAPER_NAMES)[number];

interface PaperFormat extends Size {
  readonly label: string;
  /** Boxes and text grow with large paper, though less than it does. They never shrink, so that they can be read. */
  readonly layoutScale: number;
}

export interface Paper extends PaperFormat {
  readonly marginMm: number;
}

/** The sizes are in millimeters, with the paper upright. */
export const PAPERS: Record<PaperName, PaperFormat> = {
  a5: { label: 'A5', width: 148, height: 210, layoutScale: 1 },
  a4: { label: 'A4', width: 210, height: 297, layoutScale: 1 },
  a3: { label: 'A3', width: 297, height: 420, layoutScale: 1.3 },
  letter: { label: 'Letter', width: 215.9, height: 279.4, layoutScale: 1 },
  legal: { label: 'Legal', width: 215.9, height: 355.6, layoutScale: 1 },
  tabloid: { label: 'Tabloid', width: 279.4, height: 431.8, layoutScale: 1.3 },
};

/** Home printers cannot reach up to 6.4 mm of each edge. */
export const MARGIN_MM = 8;
export const MARGIN_RANGE_MM = { least: 5, most: 25 } as const;

export const paperFor = ({ paper, marginMm = MARGIN_MM }: { paper: PaperName; marginMm?: number }): Paper => ({
  ...PAPERS[paper],
  marginMm,
});

export const sideways = <T extends Size>(size: T): T => ({ ...size, width: size.height, height: size.width });

export const isSideways = ({ width, height }: Size): boolean => width > height;

export const upright = <T extends Size>(size: T): T => (isSideways(size) ? sideways(size) : size);

const LETTER_REGIONS = new Set([
  'US',
  'CA',
  'MX',
  'PH',
  'CL',
  'CO',
  'CR',
  'GT',
  'PA',
  'PR',
  'SV',
  'VE',
  'NI',
  'DO',
  'BZ',
]);

/** Returns the usual paper for a locale, which is A4 if it names no region. */
export const paperForLocale = (locale: string | null | undefined): PaperName =>
  LETTER_REGIONS.has(regionOf(locale)) ? 'letter' : 'a4';
