import { gapToLine, lengthOfLine, pointAlong } from '../../core/geometry/lines';
import { gap, type Point } from '../../core/geometry/plane';
import { contains } from '../../core/hex/grid';
import { type Hex, neighbors } from '../../core/hex/hex';
import { centerOf, hexUnder } from '../../core/hex/positions';
import { evenSteps } from '../../core/numbers';
import { onlyDefined } from '../../core/objects';
import { type Sheet, type Tile, tileAt } from '../course/course';
import { isOut, isShortGrass, type Terrain } from '../course/terrain';
import { bandThrough, rounded } from '../shaping/bands';
import { updateHole } from './holes';
import { roomiestPageFor } from './page-choice';
import { paintArea, paintTerrain } from './paint';
import { hexesNear, paintBand } from './paint-shapes';

export const SHORTEST_HOLE = 4;

const GREEN_RADIUS = 2.3;
const FAIRWAY_RADIUS = 2.1;
const AREA_RADIUS = 4.5;
const CARRY = 4;
const CIRCLE_SPACING = 4;

/** A new fairway goes around hazards, greens and out of bounds where they already are. */
const UNDER_FAIRWAY: readonly Terrain[] = ['rough', 'trees'];

/** Paints a fairway along a line from tee to cup, leaving some rough to carry first. */
export function paintFairway(sheet: Sheet, line: readonly Point[]): Sheet {
  const length = lengthOfLine(line);
  const start = Math.min(CARRY + 1, length / 2);
  const pieces = Math.max(1, Math.round((length - start) / CIRCLE_SPACING));
  const band = evenSteps(start, length, pieces).map((along, index) => ({
    ...pointAlong(line, along),
    radius: FAIRWAY_RADIUS * (index === 0 || index === pieces ? 0.75 : 1),
  }));
  return paintBand(sheet, rounded(band), 'fairway', UNDER_FAIRWAY);
}

/** Paints a tee box, and gives the hole up to `amount` tees side by side in it. */
export function layTees(sheet: Sheet, index: number, first: Hex, toward: Point, amount = 2): Sheet {
  const level = (hex: Hex): number => Math.abs(gap(centerOf(hex), toward) - gap(centerOf(first), toward));
  const beside = neighbors(first)
    .filter((hex) => contains(sheet, hex) && !isOut((tileAt(sheet, hex) as Tile).wedges))
    .sort((a, b) => level(a) - level(b));
  const tees = [first, ...beside.slice(0, amount - 1)];
  const box = bandThrough(tees.map(centerOf), 1.1);
  return updateHole(paintTerrain(paintBand(sheet, box, 'fairway', UNDER_FAIRWAY), tees, 'fairway'), index, { tees });
}

export function layCup(sheet: Sheet, index: number, cup: Hex): Sheet {
  return updateHole(paintTerrain(sheet, [cup], 'green'), index, { cup });
}

/** Gives the hole at `index` a fairway, green, tees, cup, area and page. The line must start and end on the sheet. */
export function layHole(before: Sheet, index: number, line: readonly Point[]): Sheet {
  const length = lengthOfLine(line);
  const [tee, cup] = [hexUnder(line[0]), hexUnder(line[line.length - 1])];
  const green = bandThrough([centerOf(cup), pointAlong(line, length - 0.8)], Math.min(GREEN_RADIUS, length / 3));
  const painted = paintBand(paintFairway(before, line), green, 'green');
  const sheet = layCup(layTees(painted, index, tee, pointAlong(line, CARRY)), index, cup);

  const isAnothersGrass = ({ area, wedges }: Tile): boolean => area !== null && wedges.some(isShortGrass);
  const own = hexesNear(sheet, bandThrough(line, AREA_RADIUS)).filter((hex) => {
    const tile = tileAt(before, hex) as Tile;
    const reach = tile.area === null ? AREA_RADIUS : FAIRWAY_RADIUS + 1;
    return gapToLine(line, centerOf(hex)) <= reach && !isAnothersGrass(tile);
  });
  const laid = paintArea(sheet, [...own, ...sheet.holes[index].tees, cup], index);
  return updateHole(laid, index, onlyDefined({ page: roomiestPageFor(laid, index) ?? undefined }));
}
