/** Shows how a course hangs together: its pages, the line of each hole, and the walks between them. */
import { WHITE } from '../../core/drawing/palette';
import { bend, circle, polyline, rectangle } from '../../core/drawing/paths';
import { centered, type Path, painted, type Shape } from '../../core/drawing/shapes';
import { pointsAlong } from '../../core/geometry/lines';
import { type Box, between, boxAt, cornersOf, gap, inset, type Point } from '../../core/geometry/plane';
import { type Block, hexesIn } from '../../core/hex/grid';
import { distance, type Hex } from '../../core/hex/hex';
import { boxOfBlock, centerOf, HEX_RADIUS, middleHexOf } from '../../core/hex/positions';
import { nearest } from '../../core/numbers';
import { hasShortGrass, isPlayable, type Sheet, teesAndCupOf, tileAt } from '../course/course';
import { pageOfOwner } from '../course/pages';
import type { HoleOnPlan } from '../course/plan-view';
import type { MapPalette } from './palette';
import { drawCup } from './pieces';

/** A frame's line runs through the middle of the zigzag that its outer hexes make, so that two neighbors share it. */
export function boxOfFrame(frame: Block): Box {
  const { x, y, width, height } = boxOfBlock(frame);
  return { x: x + HEX_RADIUS / 4, y: y + 0.25, width: width - HEX_RADIUS / 2, height: height - 0.5 };
}

/** Draws each page's frame, with its number in the first corner that is clear. The numbers are `size` hexes high. */
export function drawFrames({ pages = [], holes }: Sheet, { accent, wash }: MapPalette, size: number): Shape[] {
  const boxes = pages.map(boxOfFrame);
  const taken = holes.flatMap(teesAndCupOf).map(centerOf);
  const side = 1.5 * size;
  const tabs = boxes.flatMap((box, index) => {
    const corners = cornersOf(inset(box, side / 2));
    const at = corners.find((corner) => taken.every((other) => gap(corner, other) > 2 * side)) ?? corners[0];
    taken.push(at);
    return [
      painted(rectangle(boxAt(at, { width: side, height: side })), { fill: WHITE, stroke: accent, width: size / 20 }),
      centered(index + 1, at, size, accent),
    ];
  });
  // Frames that overlap are easier to tell apart if every other one is dashed.
  const lines = boxes.map((box, index) =>
    painted(rectangle(box), {
      stroke: accent,
      width: size / 14,
      dash: index % 2 === 0 ? undefined : [size / 2, size / 3],
    }),
  );
  const halo = painted(
    boxes.flatMap((box) => rectangle(box)),
    { stroke: WHITE, width: size / 6, opacity: 0.35 },
  );
  return [...(wash ? [halo] : []), ...lines, ...tabs];
}

/** The line leads from the first tee to the cup, by way of the middle of the hole's own fairway. */
function lineOfHole(land: Sheet, index: number): Path {
  const page = pageOfOwner(land, index);
  const [tee, cup] = [land.holes[index].tees[0], land.holes[index].cup as Hex];
  const isHalfway = (hex: Hex): boolean => Math.abs(distance(hex, tee) - distance(hex, cup)) <= 2;
  const halfway = hexesIn(page).filter(
    (hex) => tileAt(page, hex)?.area === index && hasShortGrass(page, hex) && isHalfway(hex),
  );
  const [from, to] = [tee, cup].map(centerOf);
  if (halfway.length === 0) return polyline([from, to]);
  // A curve passes through the point halfway between its control and its chord.
  const control = between(between(from, to, 0.5), centerOf(middleHexOf(halfway)), 2);
  return [...polyline([from]), bend(from, control, to)];
}

export interface Walk {
  readonly from: Hex;
  readonly to: Hex;
}

/** Returns the walk from each hole's cup to the next hole's nearest tee, or null where either is missing. */
export const walksOn = ({ holes }: Sheet): (Walk | null)[] =>
  holes.map(({ cup: from }, index) => {
    const to = from === null ? null : nearest(holes[index + 1]?.tees ?? [], (tee) => distance(from, tee));
    return from === null || to === null ? null : { from, to };
  });

/** A routing is in the units of the map that it lies on. */
export interface Routing {
  readonly holes: readonly {
    readonly number: number;
    readonly line: Path;
    readonly numberAt: Point;
    readonly cup: Point;
  }[];
  readonly walks: Path;
}

/** Each hole has its number on its tee. */
export const routingOfSheet = (land: Sheet, firstNumber: number): Routing => ({
  holes: [...land.holes.entries()]
    .filter(([, hole]) => isPlayable(hole))
    .map(([index, { tees, cup }]) => ({
      number: firstNumber + index,
      line: lineOfHole(land, index),
      numberAt: centerOf(tees[0]),
      cup: centerOf(cup as Hex),
    })),
  walks: pathOfWalks(land),
});

export const pathOfWalks = (land: Sheet): Path =>
  walksOn(land).flatMap((walk) => (walk ? polyline([walk.from, walk.to].map(centerOf)) : []));

/** A real tee lies right beside the last green, so each number stands a little way down its line. */
export const routingOfPlan = (holes: readonly HoleOnPlan[]): Routing => ({
  holes: holes.map(({ number, line }) => ({
    number,
    line: polyline(line),
    numberAt: pointsAlong(line, [0.3])[0],
    cup: line[line.length - 1],
  })),
  walks: holes.slice(1).flatMap(({ number, line }, index) => {
    const before = holes[index];
    return number === before.number + 1 ? polyline([before.line[before.line.length - 1], line[0]]) : [];
  }),
});

/** Draws walks as rows of dots, each `dot` wide. */
export function drawWalks(path: Path, color: string, dot: number): Shape[] {
  const dash = [0.001, 2.4 * dot] as const;
  return [painted(path, { stroke: WHITE, width: 1.5 * dot, dash }), painted(path, { stroke: color, width: dot, dash })];
}

export interface RoutingLook {
  readonly palette: MapPalette;
  /** The holes' numbers are this high. */
  readonly size: number;
  /** The hole with this number stands out. */
  readonly next?: number;
}

/** Draws each hole as a line from its number to its flag, and the walks between the holes. */
export function drawRouting({ holes, walks }: Routing, { palette, size, next }: RoutingLook): Shape[] {
  const numbers = holes.flatMap(({ number, numberAt }) => {
    const [fill, scale] = number === next ? [palette.flag, 1.3 * size] : [palette.badge, size];
    return [
      painted(circle(numberAt, 0.8 * scale), {
        fill: fill ?? WHITE,
        stroke: palette.wash ? WHITE : palette.ink,
        width: scale / 10,
      }),
      centered(number, numberAt, scale, palette.onBadge),
    ];
  });
  return [
    ...drawWalks(walks, palette.ink, size / 5),
    painted(
      holes.flatMap(({ line }) => line),
      { stroke: palette.wash ? WHITE : palette.ink, width: palette.wash ? size / 7 : size / 14 },
    ),
    ...holes.map(({ cup }) => drawCup(cup, '', palette, 1.5 * size)),
    ...numbers,
  ];
}
