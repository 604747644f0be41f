/** Starts a landscape with its one river, lake or coast, and its clubhouse. The holes are routed around those. */

import type { Random } from '../../../core/dice/random';
import { type Point, plus } from '../../../core/geometry/plane';
import type { GridSize } from '../../../core/hex/grid';
import { boxOfBlock } from '../../../core/hex/positions';
import { evenSteps } from '../../../core/numbers';
import { blankSheet, type Sheet } from '../../course/course';
import { paintBand } from '../../edit/paint-shapes';
import { type Band, rounded } from '../../shaping/bands';
import type { LandTheme } from '../themes';
import { noiseOf } from './noise';

export interface BareLand {
  readonly sheet: Sheet;
  readonly clubhouse: Point;
  /** The road from the clubhouse leads here: to the edge of the land, or onto a pier. */
  readonly access: Point;
}

/** Sizes are in hexes. */
const BEACH = 1.3;
const SEA_RADIUS = 12;
const BEND_SPACING = 3;
/** The clubhouse stands this share of the land's height from its edge or its shore, or the second figure if that is less. */
const CLUBHOUSE_SETBACK = { share: 0.11, most: 10 };
/** On land that is lower than this, the water keeps to the far side, as two rows of holes would not fit. */
const TWO_BANKS = 60;

/** The water runs from west to east. The clubhouse stands on the coast, or else to the north or the south. */
export function bareLandOf(size: GridSize, theme: LandTheme, random: Random): BareLand {
  const blank = blankSheet(size);
  const { width, height } = boxOfBlock(blank);
  const isFlipped = random.chance(0.5);
  const at = (x: number, up: number): Point => ({ x, y: isFlipped ? up : height - up });
  const [sweep, meander, swell] = [26, 8, 7].map((grain) => noiseOf(grain, random));
  const scale = Math.min(1, height / 80);
  const across = (place: (x: number) => readonly [up: number, radius: number]): Band =>
    rounded(
      evenSteps(-2, width + 2, Math.round(width / BEND_SPACING)).map((x) => {
        const [up, radius] = place(x);
        return { ...at(x, up), radius };
      }),
      1,
    );
  const windingAt = (x: number): number => scale * (7 * sweep({ x, y: 0 }) + 3.4 * meander({ x, y: 0 }));
  const setback = Math.min(CLUBHOUSE_SETBACK.most, CLUBHOUSE_SETBACK.share * height);
  const clubhouse = plus(at(width / 2, setback), { x: random.between(-0.04, 0.04) * width, y: 0 });

  if (theme.water === 'coast') {
    const shore = (x: number): number => height - 3 - 5 * scale + 0.7 * windingAt(x);
    const seaWith = (margin: number): Band => across((x) => [shore(x) + SEA_RADIUS, SEA_RADIUS + margin]);
    const sheet = paintBand(paintBand(blank, seaWith(BEACH), 'sand'), seaWith(0), 'water');
    return {
      sheet,
      clubhouse: at(clubhouse.x, shore(clubhouse.x) - setback),
      access: at(clubhouse.x, shore(clubhouse.x) + 2),
    };
  }
  const [middle, slant] = height < TWO_BANKS ? [height - 5, 0] : [0.56 * height, random.between(-0.22, 0.22)];
  const lakeAt = (x: number): number => {
    const offMiddle = (x - width / 2) / (0.24 * width);
    return theme.water === 'lake' ? Math.max(0, 1 - offMiddle * offMiddle) * (1.5 + 4.5 * scale) : 0;
  };
  const river = across((x) => [
    middle + slant * (x - width / 2) + windingAt(x),
    (theme.riverRadius + lakeAt(x)) * (1.1 + 0.2 * swell({ x, y: 0 })),
  ]);
  return { sheet: paintBand(blank, river, 'water'), clubhouse, access: at(clubhouse.x, 0.6) };
}
