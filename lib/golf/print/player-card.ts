/** All that a round needs besides its maps: the golfers' boxes and scores, and the rules to play by. */
import { sentences } from '../../core/language/catalog';
import { chunks } from '../../core/lists';
import { TABLE_TYPE_MM } from '../../core/print/legibility';
import { sideBySide } from '../../core/print/side-by-side';
import type { CourseHole } from '../course/holes-of-course';
import { accuracyAndFocus, howItIsWon, orderOfPlay, playOff } from '../teaching/guide';
import { cardHandicaps } from './card-handicaps';
import type { CourseContext } from './context';
import { golferBoxes } from './golfer-boxes';
import { golfersOf, type Lineup } from './lineup';
import { type Blocks, ownRulesBox, reference } from './reference';
import { dedicationLine, HOLES_IN_A_ROUND, scoreBands } from './scorecard';

/** The size of a card's type, and the height of its rows for scores. */
export interface CardSetting {
  readonly size: number;
  readonly rowHeight: number;
}

export const TIGHTEST_CARD: CardSetting = { size: TABLE_TYPE_MM, rowHeight: 7.4 };

/** The type runs from 9 to 7 pt. Each setting needs less room than the one before it. */
export const CARD_SETTINGS: readonly CardSetting[] = [
  { size: 3.1, rowHeight: 13 },
  { size: 2.95, rowHeight: 12 },
  { size: 2.8, rowHeight: 11 },
  { size: 2.7, rowHeight: 10 },
  { size: 2.6, rowHeight: 9 },
  { size: TABLE_TYPE_MM, rowHeight: 9 },
  TIGHTEST_CARD,
];

/** A map with nothing to play on it needs no card. */
export const hasCard = ({ holes, features }: CourseContext): boolean => holes.length > 0 || features.has('range');

export function playerCard(
  context: CourseContext,
  holes: readonly CourseHole[],
  lineup: Lineup,
  width: number,
  { size, rowHeight }: CardSetting,
): Blocks {
  const { say } = context;
  const { competition } = lineup;
  const golfers = golfersOf(lineup);
  const isRound = holes.length > 0;
  const hasRivals = golfers.length > 1;
  const game = {
    title: say(`game.${competition}.title`),
    text: sentences(say('ready.goal'), howItIsWon(context, competition), hasRivals && playOff(context, competition)),
  };
  const beforePlay = [
    ...(isRound ? [game] : []),
    ...(hasRivals ? orderOfPlay(context, competition) : []),
    ...accuracyAndFocus(context),
    ...(isRound ? cardHandicaps(context).explanation : []),
  ];
  const above = [
    dedicationLine(context, width),
    ...(isRound ? [golferBoxes(context, golfers, width)] : []),
    ...chunks(holes, HOLES_IN_A_ROUND).flatMap((round) => scoreBands(context, round, lineup, width, rowHeight)),
    sideBySide(context, beforePlay, width, size),
    ownRulesBox(context, width, size),
  ].filter(({ height }) => height > 0);
  const below = reference(context, width, size);
  return (spare) => [...above, ...below(spare)];
}
