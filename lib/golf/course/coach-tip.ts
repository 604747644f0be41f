/** The coach's tip is stored as facts and not as words, so that it can be translated and checked against the hole. */
import * as z from 'zod';
import { oneOf } from '../../core/file/choice';
import { decimal, shouldBe, text, wholeNumber } from '../../core/file/fields';
import { DIRECTION_NAMES, type DirectionName } from '../../core/hex/names';
import type { HazardTerrain } from './terrain';

const HAZARD_POSITIONS = ['around', 'across', 'behind', 'short', 'right', 'left', 'farRight', 'farLeft'] as const;
export type HazardPosition = (typeof HAZARD_POSITIONS)[number];

/** There are several ways to warn of a hazard, so that a page of tips does not drone. */
export const WORDINGS = ['first', 'second', 'third'] as const;

export interface CoachTip {
  readonly hazard?: {
    readonly terrain: HazardTerrain;
    readonly place: HazardPosition;
    /** The strokes that the hazard costs on average. */
    readonly cost: number;
    readonly wording: (typeof WORDINGS)[number];
  };
  /** The club that the best play tees off with in every wind. */
  readonly club?: 'iron' | 'wedge';
  /** One round in this many is a hole in one. */
  readonly aceIn?: number;
  readonly pickUpPercent?: number;
  readonly mean?: number;
  readonly bestWind?: DirectionName;
  readonly worstWind?: DirectionName;
  /** A digest of the ground and the rules that the tip is true of. A tip without it has yet to be worked out. */
  readonly basis?: string;
}

const strokes = decimal(0, 100);

export const coachTipSchema: z.ZodType<CoachTip> = z
  .strictObject(
    {
      hazard: z.object(
        {
          terrain: oneOf(['sand', 'trees', 'water']),
          place: oneOf(HAZARD_POSITIONS),
          cost: strokes,
          wording: oneOf(WORDINGS),
        },
        shouldBe('a hazard in { }'),
      ),
      club: oneOf(['iron', 'wedge']),
      aceIn: wholeNumber(1, 100),
      pickUpPercent: wholeNumber(0, 100),
      mean: strokes,
      bestWind: oneOf(DIRECTION_NAMES),
      worstWind: oneOf(DIRECTION_NAMES),
      basis: text(),
    },
    shouldBe('a tip as the coach writes it, or { } to ask for one'),
  )
  .partial();
