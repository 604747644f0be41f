/** A sheet as the few numbers that it is painted from. Changing one hole's leaves the ground of the others alone. */

import { seededRandom } from '../../core/dice/random';
import { beside } from '../../core/geometry/headings';
import { gapToLine, lengthOfLine, pointAlong } from '../../core/geometry/lines';
import { gap, type Point } from '../../core/geometry/plane';
import { disc } from '../../core/hex/figures';
import { allHexes, type GridSize } from '../../core/hex/grid';
import type { Hex } from '../../core/hex/hex';
import { centerOf, hexUnder } from '../../core/hex/positions';
import { blankSheet, DRAFT_HOLE, type Sheet, tileAt } from '../course/course';
import { isOpenGround } from '../course/terrain';
import { type LineOfPlay, shareOutAreas } from '../edit/areas';
import { layCup, layTees, paintFairway } from '../edit/fairway';
import { addHole } from '../edit/holes';
import { paintHill, paintTerrain, updateTiles } from '../edit/paint';
import { hexesNear, paintFigure, ribbon, rounded } from '../edit/shaping';
import { HoleDesigner } from './features';
import type { Line } from './routing';
import { paintScenery } from './scenery';
import type { Theme } from './themes';

export interface HolePlan {
  readonly line: Line;
  readonly seed: string;
  readonly name: string;
  readonly par: number;
  /** From −1, which is hard, to 1. */
  readonly ease: number;
  /** How far the tees have moved up the line. */
  readonly shortenedBy: number;
}

export interface SheetPlan {
  readonly size: GridSize;
  readonly seed: string;
  readonly holes: readonly HolePlan[];
  readonly range: Line | null;
}

const RANGE_RADIUS = 2.6;
const TEE_CLEARANCE = 2.6;
const SMALLEST_PATCH = 0.55;

function paintHole(before: Sheet, index: number, plan: HolePlan, theme: Theme, others: readonly Line[]): Sheet {
  const line = [pointAlong(plan.line, plan.shortenedBy), ...plan.line.slice(1)];
  const cup = line[line.length - 1];
  const { widths, green, patches, slopes, tees } = new HoleDesigner(
    line,
    theme,
    plan.ease,
    seededRandom(plan.seed),
  ).design();
  let sheet = paintFairway(before, line, (share) => widths[Math.round(share * (widths.length - 1))]);
  for (const { terrain, knots } of patches) {
    // A patch tapers off toward the hole's border and its tee, instead of being cut there.
    const room = (knot: Point): number =>
      Math.min(
        gap(knot, line[0]) - TEE_CLEARANCE,
        ...others.map((other) => (gapToLine(other, knot) - gapToLine(plan.line, knot)) / 2),
      );
    const fitting = rounded(knots)
      .map((knot) => ({ ...knot, radius: Math.min(knot.radius, room(knot)) }))
      .filter(({ radius }) => radius >= SMALLEST_PATCH);
    if (fitting.length > 0)
      sheet = paintFigure(
        sheet,
        ribbon(fitting),
        terrain,
        terrain === 'sand' ? ['rough', 'fairway', 'trees'] : undefined,
      );
  }
  sheet = paintFigure(sheet, ribbon(green), 'green');
  for (const slope of slopes) {
    const isOpen = (hex: Hex): boolean => tileAt(sheet, hex)?.wedges.every(isOpenGround) ?? false;
    const hexes = hexesNear(sheet, ribbon([slope]));
    sheet = paintHill(
      sheet,
      hexes.filter((hex) => gap(centerOf(hex), slope) <= slope.radius && gap(centerOf(hex), cup) > 1.5 && isOpen(hex)),
      slope.direction,
    );
  }
  return layCup(layTees(sheet, index, hexUnder(line[0]), pointAlong(line, 8), tees), index, hexUnder(cup));
}

function paintRange(sheet: Sheet, line: Line): Sheet {
  const length = lengthOfLine(line);
  const tees = [...new Set([-1, 1].map((offset) => hexUnder(beside(line, 0.5, offset))))];
  const zones = [
    [0.32, -1.1, 1],
    [0.6, 1.1, 1],
    [0.9, -0.5, 0],
  ].map(([share, offset, radius], index) => ({
    points: [1, 2, 5][index],
    hexes: disc(hexUnder(beside(line, share * length, offset)), radius),
    extras: {},
  }));
  const mown = paintFigure(
    sheet,
    ribbon([
      { ...pointAlong(line, 1), radius: RANGE_RADIUS * 0.8 },
      { ...line[1], radius: RANGE_RADIUS },
    ]),
    'fairway',
  );
  return { ...paintTerrain(mown, tees, 'fairway'), range: { tees, zones, extras: {} } };
}

/** The ground that does not depend on any hole's features. */
export function paintSetting({ size, seed, holes, range }: SheetPlan, theme: Theme): Sheet {
  const owned: LineOfPlay[] = [
    ...holes.map(({ line }, owner) => ({ owner, line })),
    ...(range ? [{ owner: 'range' as const, line: range }] : []),
  ];
  const scenic = paintScenery(
    shareOutAreas(blankSheet(size), owned),
    owned.map(({ line }) => line),
    theme,
    seededRandom(seed),
  );
  return range ? paintRange(scenic, range) : scenic;
}

export function paintHoles(setting: Sheet, { holes, range }: SheetPlan, theme: Theme): Sheet {
  return holes.reduce((sheet, plan, index) => {
    const others = [...holes.filter((each) => each !== plan).map(({ line }) => line), ...(range ? [range] : [])];
    const painted = paintHole(
      addHole(sheet, { ...DRAFT_HOLE, name: plan.name, par: plan.par }),
      index,
      plan,
      theme,
      others,
    );
    return updateTiles(painted, allHexes(sheet), (tile, hex) =>
      tile.area === index ? tile : (tileAt(sheet, hex) ?? tile),
    );
  }, setting);
}
