/** A view is the real land as it falls on one hole's sheet, in hex units. */

import { piecesWithin } from '../../../core/geometry/clipping';
import { gapToLine } from '../../../core/geometry/lines';
import { boxAround, inset, overlaps } from '../../../core/geometry/plane';
import { type Block, blockAtA1, hexesIn } from '../../../core/hex/grid';
import type { Hex } from '../../../core/hex/hex';
import { blockUnder, boxOfBlock, centerOf } from '../../../core/hex/positions';
import { type Wedge, wedgesOfHex, wedgesWithin } from '../../../core/hex/wedges';
import { type Feature, isArea, outlinesOf } from '../features';
import type { Kind } from '../kinds';
import type { Land } from '../land/land';
import type { MapLine } from '../rings';
import type { Placement } from './placement';

/** A feature on the sheet. The `paths` of an area are its outlines. */
export interface Shown {
  readonly feature: Feature;
  readonly paths: readonly MapLine[];
}

/** No sheet shows land that is more meters from its hole. */
const IN_SIGHT = 200;

/** A line covers the hexes whose centers are this near. That leaves no gap in it, and a point gets its own hex. */
const LINE_REACH = 0.55;

export class HoleView {
  readonly block: Block;
  private readonly features: readonly Feature[];

  constructor(
    readonly placement: Placement,
    readonly land: Land,
  ) {
    const inSight = inset(boxAround(placement.hole.line), -IN_SIGHT);
    this.block = blockAtA1(placement.size);
    this.features = land.features.filter(({ box }) => overlaps(inset(box, -1), inSight));
  }

  show(feature: Feature): Shown {
    const paths = isArea(feature) ? outlinesOf(feature).map((loop) => [...loop, loop[0]]) : feature.paths;
    return { feature, paths: paths.map(this.placement.place) };
  }

  all(...kinds: Kind[]): Shown[] {
    const box = inset(boxOfBlock(this.block), -1);
    return this.features
      .filter(({ kind }) => kinds.includes(kind))
      .map((feature) => this.show(feature))
      .filter(({ paths }) => paths.some((path) => overlaps(inset(boxAround(path), -0.1), box)));
  }

  hexesAlong(line: MapLine, reach = LINE_REACH): Hex[] {
    return piecesWithin(line, inset(boxOfBlock(this.block), -reach)).flatMap((piece) =>
      hexesIn(blockUnder(inset(boxAround(piece), -reach), this.block)).filter(
        (hex) => gapToLine(piece, centerOf(hex)) <= reach,
      ),
    );
  }

  wedgesUnder({ feature, paths }: Shown, reach = LINE_REACH): Wedge[] {
    return isArea(feature)
      ? [...wedgesWithin(paths, this.block)]
      : paths.flatMap((line) => this.hexesAlong(line, reach)).flatMap(wedgesOfHex);
  }
}
