import type { PageOptions } from '../../core/print/options';
import type { Difficulty } from '../course/terrain';
import type { CardKind } from '../teaching/card-kinds';

export const LAYOUTS = ['sheet', 'hole', 'two-up', 'booklet', 'poster'] as const;

export const POSTER_HEX_MM = { least: 5, most: 50 } as const;

export const MOST_CARD_PLAYERS = 4;

export interface CourseOptions extends PageOptions {
  readonly layout: (typeof LAYOUTS)[number];
  /** The size of a poster's hexes, from side to side. */
  readonly hexMm: number;
  readonly mixed: 'drawn' | Difficulty;
  readonly players: number;
  readonly competition: CardKind;
  /** A seed that fills in the winds; empty leaves them blank. */
  readonly winds: string;
}

/** An event plays only some holes, and a sheet with none of them is not printed. */
export interface RoundOptions extends CourseOptions {
  readonly holes?: readonly number[];
}

/** Whether two pages share each side of the paper. */
export const isHalved = ({ layout }: Pick<CourseOptions, 'layout'>): boolean =>
  layout === 'booklet' || layout === 'two-up';
