import * as z from 'zod';
import { decimal, list, text, wholeNumber } from '../../core/file/fields';
import type { Binding } from '../../core/print/imposition';
import { choiceOption, type OptionSet, type PageOptions } from '../../core/print/options';
import { MOST_NAMES } from '../../core/roster/names';
import { LENGTH_UNITS, type LengthUnit, unitForLocale } from '../course/lengths';
import { DIFFICULTIES, type Difficulty } from '../course/terrain';
import { MOST_HANDICAP } from '../rules/handicaps';
import { CARD_KINDS, type CardKind } from '../teaching/card-kinds';

export const LAYOUTS = ['sheet', 'hole', 'two-up', 'booklet', 'poster'] as const;

/** With `auto`, only the lessons of the Golf school get the card of a lesson. */
export const CARD_RULES = ['auto', 'full', 'lesson'] as const;

export const POSTER_HEX_MM = { least: 5, most: 50 } as const;

export const MOST_CARD_PLAYERS = 4;

export interface CourseOptions extends PageOptions {
  readonly layout: (typeof LAYOUTS)[number];
  /** A poster's hexes measure this much from side to side. */
  readonly hexMm: number;
  readonly mixed: 'drawn' | Difficulty;
  readonly players: number;
  readonly competition: CardKind;
  /** This seed fills in the winds. An empty one leaves them blank. */
  readonly winds: string;
  /** Real lengths are given in this unit. */
  readonly units?: LengthUnit;
  /** There is one for each golfer on the sheet, or for each of the `names`. Without any, a card has no place for them. */
  readonly handicaps?: readonly number[];
  /** Says whether the card has all the rules, or only the newest ones in pictures. */
  readonly card?: (typeof CARD_RULES)[number];
}

export const COURSE_OPTIONS: OptionSet<Omit<CourseOptions, keyof PageOptions>> = {
  defaults: {
    layout: 'sheet',
    hexMm: 11,
    mixed: 'drawn',
    players: 1,
    competition: 'stroke',
    winds: '',
    units: 'meters',
    handicaps: [],
    card: 'auto',
  },
  forLocale: (locale) => ({ units: unitForLocale(locale) }),
  schemas: {
    layout: choiceOption(LAYOUTS, 'layout of a course'),
    hexMm: decimal(POSTER_HEX_MM.least, POSTER_HEX_MM.most).describe('size of a poster’s hexes, in millimeters'),
    mixed: choiceOption(
      ['drawn', ...DIFFICULTIES],
      'the difficulty that maps are drawn for, where drawn is the same as standard',
    ),
    players: wholeNumber(1, MOST_CARD_PLAYERS).describe(
      `golfers or sides who share a sheet, up to ${MOST_CARD_PLAYERS}`,
    ),
    competition: choiceOption(CARD_KINDS, 'what the golf scorecards and rules are for'),
    winds: text()
      .transform((seed) => (seed.trim() ? seed : ''))
      .describe('a seed that fills in each hole’s wind'),
    units: choiceOption(LENGTH_UNITS, 'the unit of a real course’s lengths, by default that of your locale'),
    handicaps: z
      .preprocess(
        (value) => (typeof value === 'string' ? value.split(/[\s,;]+/).filter(Boolean) : value),
        list(wholeNumber(0, MOST_HANDICAP), 'handicaps', 0, MOST_NAMES),
      )
      .describe('the golfers’ handicaps, with commas between; 0 leaves the box blank'),
    card: choiceOption(CARD_RULES, 'whether the player’s card has all the rules, or a lesson’s pictures'),
  },
};

/** An event plays only some holes, and a sheet with none of them is not printed. */
export interface RoundOptions extends CourseOptions {
  readonly holes?: readonly number[];
}

export const bindingOf = ({ layout }: Pick<CourseOptions, 'layout'>): Binding =>
  layout === 'booklet' || layout === 'two-up' ? layout : 'single';

/** Tells whether two pages share each side of the paper. */
export const isHalved = (options: Pick<CourseOptions, 'layout'>): boolean => bindingOf(options) !== 'single';

/** A map is drawn for one difficulty, which is standard unless another is chosen. */
export const difficultyOf = ({ mixed }: Pick<CourseOptions, 'mixed'>): Difficulty =>
  mixed === 'drawn' ? 'standard' : mixed;
