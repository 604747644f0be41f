/** The player's card, which lies beside the maps for a whole round, and spare scorecards. */
import type { Picture } from '../../core/drawing/shapes';
import { chunks } from '../../core/lists';
import { lowest } from '../../core/numbers';
import { piles, stack } from '../../core/print/blocks';
import { chapterBlocks } from '../../core/print/guide-pages';
import type { Page } from '../../core/print/page';
import { tableText } from '../../core/print/page-parts';
import { flowingPages, frameFor } from '../../core/print/text-pages';
import { dotted } from '../../core/words';
import type { CourseHole } from '../course/holes-of-course';
import { figuresOf } from '../teaching/diagrams';
import { howItIsWon } from '../teaching/guide';
import type { CourseContext } from './context';
import { golferBoxes } from './golfer-boxes';
import { golfersOf, type Lineup } from './lineup';
import { legend, localRulesBox, orderOfAShot } from './reference';
import { type CardOptions, scoreBands } from './scorecard';

const GAP = 3;
const HOLES_IN_A_ROUND = 18;

/** Rows are as high as fits on the fewest pages. */
const ROW_HEIGHTS = [13, 11, 9, 7.4];

export function playerCardPages(
  context: CourseContext,
  holes: readonly CourseHole[],
  lineup: Lineup,
  remark = '',
): Page[] {
  const { say, title } = context;
  const subtitle = dotted(title, say(`game.${lineup.competition}.title`), remark);
  const frame = frameFor(context, { title: say('card.title'), subtitle });
  const { width, height } = frame.room;
  const golfers = golferBoxes(context, golfersOf(lineup), width);
  const reference = [
    tableText(context, howItIsWon(context, lineup.competition), width),
    orderOfAShot(context, width),
    legend(context, width),
    localRulesBox(context, width),
  ];
  const rounds = chunks(holes, HOLES_IN_A_ROUND);
  const cards = ROW_HEIGHTS.map((rowHeight) => {
    const bands = rounds.flatMap((round) => scoreBands(context, round, lineup, width, rowHeight));
    return [golfers, ...bands, ...reference].filter((each) => each.height > 0);
  });
  const pagesFor = (blocks: readonly Picture[]): number => piles(blocks, height, GAP).length;
  const card = lowest(cards, pagesFor);
  // The pictures of the rules fill whatever room is left.
  const figures = { kind: 'figures', title: say('figures.title'), figures: figuresOf(context) } as const;
  const pictures = chapterBlocks(context, figures, width);
  const fitting = pictures.filter(
    (_, index) => pagesFor([...card, ...pictures.slice(0, index + 1)]) === pagesFor(card),
  );
  return flowingPages(frame, [...card, ...fitting], GAP);
}

/** If a whole card fits on a page, the page is filled with more of them. */
export function scorecardPages(context: CourseContext, holes: readonly CourseHole[], options: CardOptions): Page[] {
  if (holes.length === 0) return [];
  const { say } = context;
  const frame = frameFor(context, {
    title: say('card.spares', { game: say(`game.${options.competition}.title`) }),
    subtitle: context.title,
  });
  const { width, height } = frame.room;
  const reminder = tableText(context, howItIsWon(context, options.competition), width);
  const bands = chunks(holes, HOLES_IN_A_ROUND).flatMap((round) => scoreBands(context, round, options, width, 10));
  const card = [...bands, { ...reminder, height: reminder.height + GAP }];
  const fitting = Math.max(1, Math.floor((height + GAP) / (stack(card, GAP).height + GAP)));
  return flowingPages(frame, Array(fitting).fill(card).flat(), GAP);
}
