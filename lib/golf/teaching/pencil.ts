/** Played shots as a golfer would draw them. In hex units. */
import { drawDie } from '../../core/drawing/die';
import { WHITE } from '../../core/drawing/palette';
import { arrow, circle, point, polygon, polyline } from '../../core/drawing/paths';
import { centered, grouped, type Path, type Picture, painted, pictureOf, type Shape } from '../../core/drawing/shapes';
import { bearing, inset, minus, type Point, plus, polar } from '../../core/geometry/plane';
import type { Block } from '../../core/hex/grid';
import { DIRECTIONS, type Hex } from '../../core/hex/hex';
import { boxOfBlock, centerOf } from '../../core/hex/positions';
import type { Sheet } from '../course/course';
import { drawGround } from '../drawing/ground';
import type { MapPalette } from '../drawing/palette';
import { drawCup } from '../drawing/pieces';
import type { MoveEvent } from '../rules/shot';

const DIE = 0.85;

/** This is the radius of a ball, and of the disc around a count. */
const BALL = 0.2;
const COUNT = 0.3;

export class Pencil {
  constructor(private readonly palette: MapPalette) {}

  over(sheet: Sheet, shapes: readonly Shape[], block: Block = sheet): Picture {
    const { palette } = this;
    const cups = sheet.holes.flatMap(({ cup }) => (cup === null ? [] : drawCup(centerOf(cup), '', palette)));
    return pictureOf([...drawGround(sheet, block, { palette }), ...cups, ...shapes], inset(boxOfBlock(block), -0.06));
  }

  /** A flight is a solid line, and all that follows it a dotted one. */
  move({ cause, way }: Pick<MoveEvent, 'cause' | 'way'>, stopsShort = BALL): Shape[] {
    const points = way.map(centerOf);
    const [before, end] = points.slice(-2);
    const heading = bearing(minus(end, before));
    const tip = plus(end, polar(-stopsShort, heading));
    const line = polyline([...points.slice(0, -1), plus(tip, polar(-0.2, heading))]);
    const head = polygon([tip, plus(tip, polar(0.36, heading + 153)), plus(tip, polar(0.36, heading - 153))]);
    const color = cause === 'flight' ? this.palette.flight : this.palette.drift;
    return [
      painted([...line, ...head], { stroke: WHITE, width: 0.2 }),
      painted(line, { stroke: color, width: 0.1, dash: cause === 'flight' ? undefined : [0.01, 0.19] }),
      painted(head, { fill: color }),
    ];
  }

  /** Draws a move with each of its hexes counted. */
  counted(move: MoveEvent): Shape[] {
    const color = move.cause === 'flight' ? this.palette.flight : this.palette.drift;
    return [...this.move(move, COUNT), ...move.way.slice(1).flatMap((hex, index) => this.count(hex, index + 1, color))];
  }

  count(hex: Hex, number: number, color = this.palette.ink): Shape[] {
    return [
      painted(circle(centerOf(hex), COUNT), { fill: WHITE, stroke: color, width: 0.045 }),
      centered(number, centerOf(hex), 0.42, color),
    ];
  }

  ball(hex: Hex): Shape {
    return painted(circle(centerOf(hex), BALL), { fill: WHITE, stroke: this.palette.ink, width: 0.08 });
  }

  /** Draws an arrow through each side of a hex. */
  sixWays(hex: Hex): Shape {
    const arrows = DIRECTIONS.flatMap((way) => arrow(plus(centerOf(hex), polar(0.68, way * 60)), way * 60, 0.66, 0.2));
    return painted(arrows, { stroke: this.palette.ink, width: 0.06 });
  }

  /** Hexes that could be chosen too. */
  dots(hexes: readonly Hex[]): Shape {
    return painted(
      hexes.flatMap((hex) => circle(centerOf(hex), 0.12)),
      { fill: this.palette.drift, stroke: WHITE, width: 0.05 },
    );
  }

  dice(faces: readonly number[], at: Point): Shape[] {
    return faces.map((face, index) =>
      grouped(drawDie(face, this.palette.ink), { x: at.x + index * (DIE + 0.12), y: at.y, scale: DIE }),
    );
  }

  /** Draws a check's die, with a tick or a cross beside it. */
  check(face: number, passed: boolean, at: Point): Shape[] {
    return [...this.dice([face], at), this.verdict(passed, plus(at, point(0.85, 0)))];
  }

  verdict(passed: boolean, at: Point): Shape {
    return this.strokes(passed ? TICK : CROSS, at);
  }

  cross(hex: Hex): Shape {
    return this.strokes(CROSS, centerOf(hex));
  }

  private strokes(path: Path, at: Point): Shape {
    return grouped(
      [painted(path, { stroke: WHITE, width: 0.24 }), painted(path, { stroke: this.palette.ink, width: 0.11 })],
      at,
    );
  }
}

const TICK: Path = polyline([point(-0.22, 0), point(-0.06, 0.2), point(0.24, -0.24)]);

const CROSS: Path = [-1, 1].flatMap((side) => polyline([point(-0.2, -0.2 * side), point(0.2, 0.2 * side)]));
