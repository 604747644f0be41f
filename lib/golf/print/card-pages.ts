/** The player's card, which lies beside the maps for a whole round, and spare scorecards. */
import { memoize } from 'es-toolkit';
import { chunks } from '../../core/lists';
import { lowest } from '../../core/numbers';
import { piles, stack } from '../../core/print/blocks';
import type { Page } from '../../core/print/page';
import { tableText } from '../../core/print/page-parts';
import { flowingPages, frameFor } from '../../core/print/text-pages';
import { dotted } from '../../core/words';
import type { CourseHole } from '../course/holes-of-course';
import { howItIsWon } from '../teaching/guide';
import type { CourseContext } from './context';
import { tipBlocks } from './hole-list';
import type { Lineup } from './lineup';
import type { TippedHole } from './play-areas';
import { CARD_SETTINGS, type CardSetting, playerCard } from './player-card';
import type { Blocks } from './reference';
import { type CardOptions, dedicationLine, HOLES_IN_A_ROUND, scoreBands } from './scorecard';

const GAP = 3;

/** The card takes the roomiest setting that needs no more pages than the tightest. */
export function playerCardPages(
  context: CourseContext,
  holes: readonly CourseHole[],
  lineup: Lineup,
  { remark = '', tips = [] }: { remark?: string; tips?: readonly TippedHole[] } = {},
): Page[] {
  const { say, title } = context;
  const subtitle = dotted(title, remark);
  const frame = frameFor(context, { title: say('card.title'), subtitle });
  const { width, height } = frame.room;
  const cardIn = memoize((setting: CardSetting): Blocks => {
    const card = playerCard(context, holes, lineup, width, setting);
    const after = tipBlocks(context, tips, width, setting.size);
    return (spare) => [...card(spare), ...after];
  });
  const pagesIn = (setting: CardSetting): number => piles(cardIn(setting)(0), height, GAP).length;
  // Nothing beats one page, so the settings after the first that reaches it are never laid out.
  const card = cardIn(CARD_SETTINGS.find((setting) => pagesIn(setting) === 1) ?? lowest(CARD_SETTINGS, pagesIn));
  const lastPage = piles(card(0), height, GAP).at(-1) ?? [];
  return flowingPages(frame, card(Math.max(0, height - stack(lastPage, GAP).height)), GAP);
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
  // The reminder stays with the last band, or it could get a page to itself.
  const foot = stack([reminder, dedicationLine(context, width)], 1);
  const card = bands.with(-1, stack([bands[bands.length - 1], { ...foot, height: foot.height + GAP }], GAP));
  const fitting = Math.max(1, Math.floor((height + GAP) / (stack(card, GAP).height + GAP)));
  return flowingPages(frame, Array(fitting).fill(card).flat(), GAP);
}
