import { createNoise2D } from 'simplex-noise';
import type { Random } from '../../core/dice/random';
import { anyHeading } from '../../core/geometry/headings';
import { gapToLine } from '../../core/geometry/lines';
import { type Box, gap, inBox, inset, type Point, plus, times } from '../../core/geometry/plane';
import { disc } from '../../core/hex/figures';
import { allHexes, wholeGrid } from '../../core/hex/grid';
import { boxOfBlock } from '../../core/hex/positions';
import { type Sheet, tileAt } from '../course/course';
import { isMixed, type Terrain } from '../course/terrain';
import { updateTiles } from '../edit/paint';
import { paintFigure } from '../edit/shaping';
import type { Line } from './routing';
import type { Theme } from './themes';

const CLEARING_RADIUS = 3;
const AROUND_GREEN = 1.2;
const SHORE_DEPTH = 2.2;

const gapToPlay = (lines: readonly Line[], point: Point): number =>
  Math.min(...lines.map((line) => Math.min(gapToLine(line, point), gap(line[line.length - 1], point) - AROUND_GREEN)));

/** A spot near the tee, away from all play, that is kept bare for the hole's marker. */
function clearingFor(box: Box, line: Line, lines: readonly Line[], random: Random): Point {
  const spots = Array.from({ length: 60 }, () =>
    plus(line[0], times(anyHeading(random), random.between(3.5, 6.5))),
  ).filter((spot) => inBox(inset(box, 2.3), spot));
  const worth = (spot: Point): number => Math.min(5, gapToPlay(lines, spot)) - 0.3 * gap(spot, line[0]);
  return spots.reduce((best, spot) => (worth(spot) > worth(best) ? spot : best), line[0]);
}

/** Noise leaves crumbs of terrain that fill no hex, and only look like dirt on the page. */
const withoutSpecks = (sheet: Sheet): Sheet =>
  updateTiles(sheet, allHexes(sheet), (tile, hex) => {
    const around = disc(hex, 1).flatMap((each) => tileAt(sheet, each) ?? []);
    const isBacked = (terrain: Terrain): boolean =>
      around.some(({ wedges }) => wedges.filter((each) => each === terrain).length >= 5);
    return isMixed(tile.wedges)
      ? { ...tile, wedges: tile.wedges.map((terrain) => (isBacked(terrain) ? terrain : 'rough')) }
      : tile;
  });

/** Paints the woods, lakes and dunes between the holes. */
export function paintScenery(bare: Sheet, lines: readonly Line[], theme: Theme, random: Random): Sheet {
  const box = boxOfBlock(wholeGrid(bare));
  const clearings = lines.map((line) => clearingFor(box, line, lines, random));
  const isFree = (point: Point, clearance: number): boolean =>
    clearings.every((spot) => gap(spot, point) > CLEARING_RADIUS) && gapToPlay(lines, point) > clearance;
  const noiseOf = (grain: number): ((point: Point) => number) => {
    const noise = createNoise2D(() => random.between(0, 1));
    return ({ x, y }) => noise(x / grain / 1.6, y / grain / 1.6);
  };
  let sheet = bare;
  for (const { terrain, cover, grain, clearance } of theme.scenery) {
    const noise = noiseOf(grain);
    // The clearance wavers, so that the edge of a wood does not run parallel to the hole.
    const waver = noiseOf(3);
    sheet = paintFigure(
      sheet,
      { box, contains: (point) => noise(point) < cover && isFree(point, clearance + 0.45 * waver(point)) },
      terrain,
    );
  }
  if (!theme.hasShore) return withoutSpecks(sheet);
  const fromEdge = random.pick([
    ({ x }: Point) => x,
    ({ y }: Point) => y,
    ({ x }: Point) => box.width - x,
    ({ y }: Point) => box.height - y,
  ]);
  const bays = noiseOf(7);
  const within =
    (depth: number, clearance: number) =>
    (point: Point): boolean =>
      fromEdge(point) < depth + 2 * bays(point) && isFree(point, clearance);
  const beach = paintFigure(sheet, { box, contains: within(SHORE_DEPTH + 1.5, 3) }, 'sand');
  return withoutSpecks(paintFigure(beach, { box, contains: within(SHORE_DEPTH, 4) }, 'water'));
}
