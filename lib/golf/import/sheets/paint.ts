/** Paints the real ground around a hole onto its sheet. */

import { gapToLine, nearestLine, pointAlong } from '../../../core/geometry/lines';
import { inLoops, sizeOf } from '../../../core/geometry/loops';
import { between, boxAround, gap, inset, type Point } from '../../../core/geometry/plane';
import { centerOf } from '../../../core/hex/positions';
import { centerOfWedge, type Wedge, wedgesOfHex } from '../../../core/hex/wedges';
import { clamp } from '../../../core/numbers';
import { blankSheet, DRAFT_HOLE, type Sheet } from '../../course/course';
import { layCup, layTees } from '../../edit/lay-hole';
import { paintFigure, paintWedges, terrainOfWedge } from '../../edit/paint-shapes';
import { featureCovers, isArea } from '../features';
import { cupOf, realTeeOf } from '../real-hole';
import { paintBounds } from './bounds';
import { paintHazards } from './hazards';
import type { HoleView, Shown } from './view';

/** These sizes are in hexes. A green is enlarged to the least `size`, and cut off at the `reach` from its cup. */
const GREEN = { leastRadius: 1.15, size: 8, reach: 4.2 };
const CLEARING_RADIUS = 1.6;

/** A fairway reaches this far beyond its outline, or from a line that stands for it. */
const FAIRWAY_REACH = { outline: 0.3, line: 1.7 };

export interface Treatment {
  /** Each hazard that is in play takes at least this many hexes. */
  readonly hazardHexes: number;
  /** A fairway is cut along the line through whatever lies there, as a last resort. */
  readonly isCleared: boolean;
}

/** A fairway that several holes share is parted among their lines of play. */
function fairwayOf(view: HoleView): Wedge[] {
  const { hole, line, place } = view.placement;
  return [...view.land.grassOf(hole).fairways].flatMap(([feature, others]) => {
    const shown = view.show(feature);
    const lines = [{ line }, ...others.map((other) => ({ line: place(other.line) }))];
    const verge = shown.paths.flatMap((path) =>
      view
        .hexesAlong(path, 0.8)
        .flatMap(wedgesOfHex)
        .filter((wedge) => gapToLine(path, centerOfWedge(wedge)) <= FAIRWAY_REACH.outline),
    );
    return [...view.wedgesUnder(shown, FAIRWAY_REACH.line), ...verge].filter(
      (wedge) => nearestLine(lines, centerOfWedge(wedge)) === lines[0],
    );
  });
}

/** The green keeps its shape, and is enlarged until there is room to stop a ball on it. */
function paintGreen(sheet: Sheet, view: HoleView): Sheet {
  const cup = centerOf(view.placement.cup);
  const { paths } = view.show(view.land.grassOf(view.placement.hole).green);
  const enlargement = clamp(Math.sqrt(GREEN.size / sizeOf(paths)), 1, 3);
  const outlines = paths.map((path) => path.map((point) => between(cup, point, enlargement)));
  const contains = (at: Point): boolean =>
    gap(at, cup) <= GREEN.leastRadius || (gap(at, cup) < GREEN.reach && inLoops(outlines, at));
  return paintFigure(sheet, { box: inset(boxAround([cup]), -GREEN.reach), contains }, 'green');
}

function paintOverRough(sheet: Sheet, view: HoleView, backdrop: Shown): Sheet {
  const wedges = view.wedgesUnder(backdrop).filter((wedge) => terrainOfWedge(sheet, wedge) === 'rough');
  return paintWedges(sheet, wedges, backdrop.feature.kind as 'water' | 'trees' | 'sand');
}

export function paintHole(view: HoleView, { hazardHexes, isCleared }: Treatment): Sheet {
  const { hole, line, size, tee, cup } = view.placement;
  // Like a wood, a marsh or a dune that is mapped right over a hole lies under its grass.
  const isBackdrop = ({ feature }: Shown): boolean =>
    feature.kind === 'trees' ||
    (isArea(feature) && featureCovers(feature, realTeeOf(hole)) && featureCovers(feature, cupOf(hole)));
  const [water, trees, sand] = [view.all('water'), view.all('trees'), view.all('sand')];
  const hazardsAmong = (shown: readonly Shown[]): Shown[] => shown.filter((each) => !isBackdrop(each));

  let sheet = paintWedges({ ...blankSheet(size), holes: [DRAFT_HOLE] }, fairwayOf(view), 'fairway');
  for (const backdrop of [...water, ...trees, ...sand].filter(isBackdrop))
    sheet = paintOverRough(sheet, view, backdrop);
  sheet = paintHazards(paintGreen(sheet, view), view, hazardsAmong(water), 'water', hazardHexes);
  if (isCleared) {
    const clearing = view.hexesAlong(line, CLEARING_RADIUS).flatMap(wedgesOfHex);
    sheet = paintGreen(paintWedges(sheet, clearing, 'fairway'), view);
  }
  sheet = paintHazards(paintBounds(sheet, view), view, hazardsAmong(sand), 'sand', hazardHexes);
  return layCup(layTees(sheet, 0, tee, pointAlong(line, 5)), 0, cup);
}
