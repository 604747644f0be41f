/** Decides what stands around each map: its tips, and the player's card too if a round has room on one page. */

import { stack } from '../../core/print/blocks';
import type { Orientation } from '../../core/print/options';
import { tableText } from '../../core/print/page-parts';
import { type Panel, panel } from '../../core/print/panels';
import type { Paper } from '../../core/print/paper';
import type { CourseHole } from '../course/holes-of-course';
import type { CourseContext } from './context';
import { rangeBoxes } from './golfer-boxes';
import { holeList } from './hole-list';
import { lessonCard } from './lesson-card';
import type { Lineup } from './lineup';
import { type MapPage, mapPage } from './map-page';
import type { PlayArea } from './play-areas';
import { hasCard, playerCard, TIGHTEST_CARD } from './player-card';
import { realHolePanel } from './real-hole-panel';

/** A map shares its page with the card only if its hexes still measure this much. */
const ROOMY_HEX_MM = 7;

/** A size of page, and the way it is turned. */
export interface PageFormat {
  readonly paper: Paper;
  readonly orientation: Orientation;
}

export class PlayPages {
  constructor(private readonly context: CourseContext) {}

  /** Makes the page with the player's card on it. Returns null if that would squeeze its map. */
  selfContained(area: PlayArea, holes: readonly CourseHole[], lineup: Lineup, format: PageFormat): MapPage | null {
    if (!hasCard(this.context)) return null;
    if (this.context.isLesson) return this.lessonPage(area, format);
    const card = panel(100, (width) => stack(playerCard(this.context, holes, lineup, width, TIGHTEST_CARD)(0), 1.6));
    const page = this.page(area, [card], format);
    return page.hexMm >= ROOMY_HEX_MM ? page : null;
  }

  /** Makes the page that goes beside a player's card. */
  besideCard(area: PlayArea, format: PageFormat): MapPage {
    return this.page(area, [], format);
  }

  /** A lesson's pictures say all that there is to say, so its page has no tips and no hint about the wind. */
  private lessonPage(area: PlayArea, { paper, orientation }: PageFormat): MapPage {
    const context = { ...this.context, paper };
    const card = panel(100, (width) => lessonCard(context, width));
    return mapPage(context, { ...area, hasDials: false }, [card], orientation);
  }

  private page(area: PlayArea, more: readonly Panel[], format: PageFormat): MapPage {
    const context = { ...this.context, paper: format.paper };
    const { note, range, realHole } = area;
    const facts = realHole ? [realHolePanel(context, realHole)] : [];
    const remark = panel(62, (width) => tableText(context, note, width));
    const holes = panel(38, (width, spare) => holeList(context, area, width, spare));
    const boxes = range ? [panel(38, (width) => rangeBoxes(context, range.wind, width))] : [];
    return mapPage(context, area, [...facts, remark, holes, ...boxes, ...more], format.orientation);
  }
}
