/** A locator is a stamp-sized picture of a landscape or a real course, which shows where one of its pages lies. */
import { cached } from '../../core/cache';
import { WHITE } from '../../core/drawing/palette';
import { circle, polyline, rectangle } from '../../core/drawing/paths';
import {
  centered,
  grouped,
  type Path,
  type Picture,
  painted,
  pictureOf,
  type Segment,
  scaled,
} from '../../core/drawing/shapes';
import { inset, middleOf, type Size, scaleToFit } from '../../core/geometry/plane';
import { COLUMN_PITCH } from '../../core/hex/positions';
import type { Sheet } from '../course/course';
import type { PlanLayer } from '../course/plan';
import type { PlanView } from '../course/plan-view';
import { type Terrain, terrainOf } from '../course/terrain';
import type { MapPalette } from './palette';
import { drawPlan } from './plan';
import { boxOfFrame } from './routing';

const SHOWN: readonly Terrain[] = ['trees', 'water', 'fairway', 'green'];

/** At this size nobody sees a hex, so each terrain is just the runs of its hexes along the rows. */
const runsOn = cached(({ tiles }: Sheet): ReadonlyMap<Terrain, Path> => {
  const runs = new Map<Terrain, Segment[]>(SHOWN.map((terrain) => [terrain, []]));
  for (const [y, row] of tiles.entries()) {
    const terrains = row.map(({ wedges }) => terrainOf(wedges));
    let start = 0;
    for (const [col, terrain] of terrains.entries()) {
      if (terrains[col + 1] === terrain) continue;
      runs
        .get(terrain)
        ?.push(...rectangle({ x: start * COLUMN_PITCH, y, width: (col + 1 - start) * COLUMN_PITCH, height: 1 }));
      start = col + 1;
    }
  }
  return runs;
});

/** Draws the locator as large as the room allows. The lengths are those of the room, such as millimeters. */
export function drawLocator(
  land: Sheet,
  pageIndex: number,
  palette: MapPalette,
  room: Size,
  typeSize: number,
): Picture {
  const whole = boxOfFrame(land);
  const scale = scaleToFit(whole, room);
  const boxes = (land.pages ?? []).map(boxOfFrame);
  const own = boxes[pageIndex];
  const { terrain, accent, wash } = palette;
  const ground = wash
    ? [
        painted(rectangle(whole), { fill: terrain.rough.tint }),
        grouped(
          [...runsOn(land)].map(([each, path]) => painted(path, { fill: terrain[each].tint })),
          { clip: whole },
        ),
      ]
    : [];
  const size = typeSize / scale;
  const shapes = [
    ...ground,
    painted(
      [whole, ...boxes].flatMap((box) => rectangle(box)),
      { stroke: accent, width: 0.1 / scale },
    ),
    painted(rectangle(own), { stroke: palette.flag, width: 0.55 / scale }),
    painted(circle(middleOf(own), 0.7 * size), { fill: WHITE }),
    centered(pageIndex + 1, middleOf(own), size, accent),
  ];
  return scaled(pictureOf(shapes, inset(whole, -0.3 / scale)), scale);
}

/** At this size, roads and houses would only be specks. */
const MAIN_LAYERS: readonly PlanLayer[] = ['grounds', 'woods', 'fairways', 'water', 'greens', 'clubhouse'];

/** Draws a real course as large as the room allows, with some of its holes marked from a dot on the tee. */
export function drawPlanLocator(view: PlanView, numbers: readonly number[], palette: MapPalette, room: Size): Picture {
  const { plan, holes, box } = view;
  const scale = scaleToFit(box, room);
  const lines = holes.filter(({ number }) => numbers.includes(number)).map(({ line }) => line);
  const marks = [...lines.flatMap(polyline), ...lines.flatMap(([tee]) => circle(tee, 0.35 / scale))];
  const shapes = [
    drawPlan(plan, box, { palette, scale, only: palette.wash ? MAIN_LAYERS : ['fairways', 'greens', 'clubhouse'] }),
    painted(marks, { stroke: WHITE, width: 1.2 / scale }),
    painted(marks, { stroke: palette.flag, width: 0.7 / scale }),
    painted(rectangle(box), { stroke: palette.accent, width: 0.15 / scale }),
  ];
  return scaled(pictureOf(shapes, box), scale);
}
