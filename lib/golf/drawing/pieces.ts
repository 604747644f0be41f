/** What stands on the ground: tees, cups and range zones. In hex units. */

import { WHITE } from '../../core/drawing/palette';
import { circle, ORIGIN, point, polygon, segment } from '../../core/drawing/paths';
import { centered, grouped, painted, type Shape } from '../../core/drawing/shapes';
import { type Box, gap, type Point, plus, polar, times } from '../../core/geometry/plane';
import { type Block, contains, growBlock } from '../../core/hex/grid';
import type { Hex } from '../../core/hex/hex';
import { boxOfBlock, centerOf } from '../../core/hex/positions';
import { lowest } from '../../core/numbers';
import type { Sheet, Zone } from '../course/course';
import { LABEL_SIZE } from './frame';
import { outlineOfHexes } from './outlines';
import type { MapPalette } from './palette';

export const drawTee = (at: Point, name: string | number, palette: MapPalette, scale = 1): Shape[] => [
  painted(circle(at, 0.35 * scale), { fill: WHITE, stroke: palette.ink, width: 0.05 * scale }),
  ...(name === '' ? [] : [centered(name, at, 0.42 * scale, palette.ink)]),
];

/** The flag flies over the corner where three hexes meet, and so hides little of any. */
const FLAG = { width: 0.92, height: 0.5 };
const POLE = 1.04;

/** With `bounds`, the flag is lowered or flies the other way where it would leave them. */
export function drawCup(at: Point, name: string | number, palette: MapPalette, scale = 1, bounds?: Box): Shape {
  const top = -Math.min(POLE, bounds ? (at.y - bounds.y) / scale : POLE);
  const way = bounds && at.x + FLAG.width * scale > bounds.x + bounds.width ? -1 : 1;
  const { width, height } = FLAG;
  const cloth = [
    [0, 0],
    [width, 0],
    [width * 0.8, height / 2],
    [width, height],
    [0, height],
  ];
  return grouped(
    [
      painted(circle(ORIGIN, 0.31 / scale), { fill: WHITE, stroke: palette.ink, width: 0.035 }),
      painted(circle(ORIGIN, 0.18 / scale), { fill: palette.ink }),
      painted(polygon(cloth.map(([x, y]) => point(way * x, top + y))), { fill: palette.flag }),
      painted(segment(0, 0, 0, top), { stroke: palette.ink, width: 0.06 }),
      ...(name === '' ? [] : [centered(name, point(way * 0.38, top + height / 2), 0.42, WHITE)]),
    ],
    { ...at, scale },
  );
}

/** A target's points stand in a star, which no tee or flag can be taken for. */
const drawTarget = (at: Point, points: string | number, palette: MapPalette, scale = 1): Shape =>
  grouped(
    [
      painted(polygon(Array.from({ length: 16 }, (_, index) => polar(index % 2 ? 0.36 : 0.5, index * 22.5))), {
        fill: WHITE,
        stroke: palette.zone,
        width: 0.05,
      }),
      ...(points === '' ? [] : [centered(points, ORIGIN, String(points).length > 1 ? LABEL_SIZE : 0.5, palette.zone)]),
    ],
    { ...at, scale },
  );

/** The label stands in the middle of all the zone's hexes, and only those `inView` are outlined. */
function drawZone({ hexes, points }: Zone, inView: readonly Hex[], look: PieceLook): Shape[] {
  const { palette, lettering = 1 } = look;
  const centers = hexes.map(centerOf);
  const middle = times(centers.reduce(plus), 1 / centers.length);
  const outline = outlineOfHexes(inView);
  return [
    painted(outline, { stroke: WHITE, width: 0.2 }),
    painted(outline, { stroke: palette.zone, width: 0.12, dash: [0.001, 0.1915] }),
    drawTarget(
      lowest(centers, (each) => gap(each, middle)),
      look.isMute ? '' : points,
      palette,
      lettering,
    ),
  ];
}

export const RANGE_LETTER = 'R';

export interface PieceLook {
  readonly palette: MapPalette;
  readonly firstNumber: number;
  /** This letter stands on the tees of the range. */
  readonly rangeLetter?: string;
  /** Pieces with text are this many times their usual size. */
  readonly lettering?: number;
  /** Leaves out all text, for a picture that nobody plays on. */
  readonly isMute?: boolean;
}

/** Returns the name on each tee, in the order of drawing. Of the tees on one hex the last hides the others. */
function teeNames({ holes, range }: Sheet, look: PieceLook, isInView: (hex: Hex) => boolean): Map<Hex, string> {
  const { firstNumber, rangeLetter = RANGE_LETTER, lettering = 1, isMute } = look;
  const names = new Map<Hex, string>();
  // Tees side by side have no room for a large name each.
  const mostNamed = isMute ? 0 : lettering > LARGEST_LETTERING_IN_A_HEX ? 1 : Infinity;
  const add = (tees: readonly Hex[], name: string): void => {
    for (const [index, tee] of [...tees.entries()].reverse())
      if (isInView(tee)) names.set(tee, index < mostNamed ? name : '');
  };
  add(range?.tees ?? [], rangeLetter);
  for (const [index, { tees }] of holes.entries()) add(tees, String(firstNumber + index));
  return names;
}

export const LARGEST_LETTERING_IN_A_HEX = 1.4;

/** No piece reaches more than this many hexes from its own. */
const OVERHANG = 1;

/** Pieces outside `block` are left out. Within `part` of it, the picture is the same as that of the whole block. */
export function drawPieces(sheet: Sheet, look: PieceLook, block: Block = sheet, part?: Block): Shape[] {
  const { palette, firstNumber, lettering, isMute } = look;
  const view = part ? growBlock(part, OVERHANG, sheet) : block;
  const isShown = (hex: Hex): boolean => contains(block, hex);
  const isInView = (hex: Hex): boolean => contains(view, hex) && isShown(hex);
  return [
    ...(sheet.range?.zones ?? []).flatMap((zone) => {
      const inView = zone.hexes.filter(isInView);
      return inView.length === 0 ? [] : drawZone({ ...zone, hexes: zone.hexes.filter(isShown) }, inView, look);
    }),
    ...[...teeNames(sheet, look, isInView)].flatMap(([tee, name]) =>
      drawTee(centerOf(tee), name, palette, name ? lettering : 1),
    ),
    ...sheet.holes.flatMap(({ cup }, index) =>
      cup !== null && isInView(cup)
        ? drawCup(centerOf(cup), isMute ? '' : firstNumber + index, palette, lettering, boxOfBlock(block))
        : [],
    ),
  ];
}
