/** Decides what stands around each map: all that a round needs if it has one page, and else what there is room for. */

import type { Orientation } from '../../core/print/options';
import { tableText } from '../../core/print/page-parts';
import { type Panel, panel } from '../../core/print/panels';
import type { Paper } from '../../core/print/paper';
import type { CourseHole } from '../course/holes-of-course';
import type { CourseContext } from './context';
import { rangeBoxes } from './golfer-boxes';
import { holeList, tipBox } from './hole-list';
import type { Lineup } from './lineup';
import { type MapPage, mapPage } from './map-page';
import type { PlayArea } from './play-areas';
import { legend, localRulesBox, orderOfAShot } from './reference';
import { roundCard } from './round-card';
import { SMALLEST_PLAYABLE_HEX_MM } from './sheet-sizes';

/** A map whose hexes are too small keeps at least this much of its page. */
const LEAST_SHARE = 0.5;

/** A size of page, and the way it is turned. */
export interface PageFormat {
  readonly paper: Paper;
  readonly orientation: Orientation;
}

export class PlayPages {
  private readonly order: Panel;
  private readonly localRules: Panel;
  /** Legends are kept by the features that they explain, which most pages of a course share. */
  private readonly legends = new Map<string, Panel>();

  constructor(private readonly context: CourseContext) {
    this.order = panel(25, (width, spare) => orderOfAShot(context, width, spare));
    this.localRules = panel(31, (width) => localRulesBox(context, width));
  }

  /** Makes the page with the golfers' boxes and scores. Returns null if those would squeeze its map. */
  selfContained(area: PlayArea, holes: readonly CourseHole[], lineup: Lineup, format: PageFormat): MapPage | null {
    const card = panel(80, (width) => roundCard(this.context, holes, lineup, width));
    const tips = panel(26, (width) => tipBox(this.context, area, width));
    const page = this.page(area, [card, tips, ...this.reference(area)], format);
    return page.hexMm >= SMALLEST_PLAYABLE_HEX_MM || page.share >= LEAST_SHARE ? page : null;
  }

  /** Makes the page that goes beside a player's card. It repeats the card's reference if its hexes can spare the room. */
  besideCard(area: PlayArea, format: PageFormat): MapPage {
    const holes = panel(38, (width) => holeList(this.context, area, width));
    const full = this.page(area, [holes, ...this.reference(area)], format);
    if (full.hexMm >= SMALLEST_PLAYABLE_HEX_MM) return full;
    const bare = this.page(area, [holes], format);
    const isWorthIt = bare.hexMm < SMALLEST_PLAYABLE_HEX_MM && full.share >= LEAST_SHARE;
    return isWorthIt ? full : bare;
  }

  private reference({ view }: PlayArea): Panel[] {
    const features = this.context.featuresByPage.get(view.sheet) ?? this.context.features;
    const key = [...features].sort().join();
    const ground = this.legends.get(key) ?? panel(38, (width) => legend({ ...this.context, features }, width));
    this.legends.set(key, ground);
    return [this.order, ground, this.localRules];
  }

  private page(area: PlayArea, panels: readonly Panel[], format: PageFormat): MapPage {
    const context = { ...this.context, paper: format.paper };
    const { note, range } = area;
    const remark = panel(62, (width) => tableText(context, note, width));
    const boxes = range ? [panel(26, (width) => rangeBoxes(context, range.wind, width))] : [];
    return mapPage(context, area, [remark, ...panels, ...boxes], format.orientation);
  }
}
