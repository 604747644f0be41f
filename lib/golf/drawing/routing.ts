/** Shows how a course hangs together: its pages, the line of each hole, and the walks between them. In hex units. */
import { WHITE } from '../../core/drawing/palette';
import { bend, circle, polyline, rectangle } from '../../core/drawing/paths';
import { centered, type Path, painted, type Shape } from '../../core/drawing/shapes';
import { type Box, between, boxAt, cornersOf, gap, inset } from '../../core/geometry/plane';
import { type Block, hexesIn } from '../../core/hex/grid';
import { distance, type Hex } from '../../core/hex/hex';
import { boxOfBlock, centerOf, HEX_RADIUS, middleHexOf } from '../../core/hex/positions';
import { nearest } from '../../core/numbers';
import { hasShortGrass, isPlayable, type Sheet, teesAndCupOf, tileAt } from '../course/course';
import { pageOfOwner } from '../course/pages';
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

/** Draws the walks as rows of dots, each `dot` hexes wide. */
export function drawWalks(land: Sheet, color: string, dot: number): Shape[] {
  const path = walksOn(land).flatMap((walk) => (walk ? polyline([walk.from, walk.to].map(centerOf)) : []));
  const dash = [0.001, 2.4 * dot] as const;
  return [painted(path, { stroke: WHITE, width: 1.5 * dot, dash }), painted(path, { stroke: color, width: dot, dash })];
}

export interface RoutingLook {
  readonly palette: MapPalette;
  readonly firstNumber: number;
  /** The holes' numbers are this many hexes high. */
  readonly size: number;
  /** The hole with this number stands out. */
  readonly next?: number;
}

/** Draws each hole as a line from its number on the tee to its flag, and the walks between the holes. */
export function drawRouting(land: Sheet, { palette, firstNumber, size, next }: RoutingLook): Shape[] {
  const played = [...land.holes.entries()].filter(([, hole]) => isPlayable(hole));
  const lines = played.flatMap(([index]) => lineOfHole(land, index));
  const numbers = played.flatMap(([index, { tees }]) => {
    const [number, at] = [firstNumber + index, centerOf(tees[0])];
    const [fill, scale] = number === next ? [palette.flag, 1.3 * size] : [palette.badge, size];
    return [
      painted(circle(at, 0.8 * scale), {
        fill: fill ?? WHITE,
        stroke: palette.wash ? WHITE : palette.ink,
        width: scale / 10,
      }),
      centered(number, at, scale, palette.onBadge),
    ];
  });
  return [
    ...drawWalks(land, palette.ink, size / 5),
    painted(lines, { stroke: palette.wash ? WHITE : palette.ink, width: palette.wash ? size / 7 : size / 14 }),
    ...played.map(([, { cup }]) => drawCup(centerOf(cup as Hex), '', palette, 1.5 * size)),
    ...numbers,
  ];
}
