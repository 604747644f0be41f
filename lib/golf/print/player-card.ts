/** All that a round needs besides its maps: the golfers' boxes and scores, and the rules to play by. */
import { memoize } from 'es-toolkit';
import type { Picture } from '../../core/drawing/shapes';
import { sentences } from '../../core/language/catalog';
import { chunks } from '../../core/lists';
import { TABLE_TYPE_MM } from '../../core/print/legibility';
import { sideBySide } from '../../core/print/side-by-side';
import type { CourseHole } from '../course/holes-of-course';
import { accuracyAndFocus, howItIsWon, orderOfPlay } from '../teaching/guide';
import type { CourseContext } from './context';
import { golferBoxes } from './golfer-boxes';
import { golfersOf, type Lineup } from './lineup';
import { type Blocks, ownRulesBox, reference } from './reference';
import { HOLES_IN_A_ROUND, scoreBands } from './scorecard';

/** The size of a card's type, and the height of its rows for scores. */
export interface CardSetting {
  readonly size: number;
  readonly rowHeight: number;
}

/** These run from 9 to 7 pt. */
const TYPE_SIZES = [3.1, 2.95, 2.8, 2.7, 2.6, TABLE_TYPE_MM];
const ROW_HEIGHTS = [13, 11, 9, 7.4];

export const TIGHTEST_CARD: CardSetting = { size: Math.min(...TYPE_SIZES), rowHeight: Math.min(...ROW_HEIGHTS) };

/** The roomiest setting comes first, and the tightest last. */
export const CARD_SETTINGS: readonly CardSetting[] = TYPE_SIZES.flatMap((size) =>
  ROW_HEIGHTS.map((rowHeight) => ({ size, rowHeight })),
);

/** A map with nothing to play on it needs no card. */
export const hasCard = ({ holes, features }: CourseContext): boolean => holes.length > 0 || features.has('range');

/** Returns a function that sets the card. It draws each part once, however many settings are tried. */
export function playerCard(
  context: CourseContext,
  holes: readonly CourseHole[],
  lineup: Lineup,
  width: number,
): (setting: CardSetting) => Blocks {
  const { say } = context;
  const { competition } = lineup;
  const golfers = golfersOf(lineup);
  const isRound = holes.length > 0;
  const game = {
    title: say(`game.${competition}.title`),
    text: sentences(say('ready.goal'), howItIsWon(context, competition)),
  };
  const beforePlay = [
    ...(isRound ? [game] : []),
    ...(golfers.length > 1 ? orderOfPlay(context, competition) : []),
    ...accuracyAndFocus(context),
  ];
  const boxes = isRound ? [golferBoxes(context, golfers, width)] : [];
  const scores = memoize((rowHeight: number): Picture[] =>
    chunks(holes, HOLES_IN_A_ROUND).flatMap((round) => scoreBands(context, round, lineup, width, rowHeight)),
  );
  const rules = memoize((size: number) => ({
    short: [sideBySide(context, beforePlay, width, size), ownRulesBox(context, width, size)],
    lookedUp: reference(context, width, size),
  }));
  return ({ size, rowHeight }) => {
    const { short, lookedUp } = rules(size);
    return (spare) => [...boxes, ...scores(rowHeight), ...short, ...lookedUp(spare)].filter(({ height }) => height > 0);
  };
}
