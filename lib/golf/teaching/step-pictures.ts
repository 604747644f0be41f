/** A small picture for each step of a shot, to find it by at a glance. In hex units. */
import { drawBlankDie } from '../../core/drawing/die';
import { WHITE } from '../../core/drawing/palette';
import { arrow, hexagon, ORIGIN, point, polyline, rectangle, segment } from '../../core/drawing/paths';
import { centered, grouped, label, type Picture, painted, type Shape } from '../../core/drawing/shapes';
import { middleOf, minus, type Point, plus, polar } from '../../core/geometry/plane';
import { disc } from '../../core/hex/figures';
import { DIRECTIONS, type Direction, type Hex, hexAt, step } from '../../core/hex/hex';
import { centerOf } from '../../core/hex/positions';
import { sum } from '../../core/numbers';
import { drawWindDial } from '../drawing/marker';
import type { MapPalette } from '../drawing/palette';
import { drawSwatch } from '../drawing/swatches';
import { diceOf, halved } from '../rules/clubs';
import { windSpeed } from '../rules/wind';
import type { TeachingContext } from './context';
import { Pencil } from './pencil';
import type { StepName } from './steps';

/** All lettering in the pictures has this size, so a page can scale them to match its own type. */
export const STEP_LETTERING = 0.68;

export const STEP_SIZE = { width: 6.6, height: 3 };
const MIDDLE = point(STEP_SIZE.width / 2, STEP_SIZE.height / 2);

const [NE, SE]: Direction[] = [1, 2];

const DISTANCE_DICE = [4, 3];
const WIND_DICE = [6, 3];
const HILL_DIE = 2;

type Painter = (context: TeachingContext, pencil: Pencil) => Shape[];

const words = (text: string | number, at: Point, { ink }: MapPalette): Shape =>
  label(text, at, { size: STEP_LETTERING, color: ink });

const sign = (text: string | number, at: Point, { ink }: MapPalette): Shape => centered(text, at, STEP_LETTERING, ink);

/** Returns the hexes from a start through a direction for each step. */
function wayFrom(start: Hex, directions: readonly Direction[]): Hex[] {
  const way = [start];
  for (const direction of directions) way.push(step(way[way.length - 1], direction));
  return way;
}

const lawn = (hexes: readonly Hex[], palette: MapPalette): Shape =>
  painted(
    hexes.flatMap((hex) => hexagon(centerOf(hex))),
    { fill: palette.terrain.fairway.tint, stroke: palette.softInk, width: 0.035 },
  );

/** Moves shapes so that a hex of theirs lies at a point of the picture. */
const placed = (shapes: readonly Shape[], hex: Hex, at: Point): Shape => grouped(shapes, minus(at, centerOf(hex)));

/** Draws a ball that is pushed down to the right, as by the wind or a hill. `start` covers its first hex. */
function pushed(hexes: number, pencil: Pencil, palette: MapPalette, start: readonly Shape[]): Shape {
  const way = wayFrom(hexAt(0, 0), Array(hexes).fill(SE));
  const shapes = [lawn(way, palette), ...pencil.move({ cause: 'wind', way }), ...start, pencil.ball(way[hexes])];
  return placed(shapes, way[0], point(0.9, 0.75));
}

export const distanceDice = ({ rules }: TeachingContext): number[] => DISTANCE_DICE.slice(0, rules.ironDice);

const PAINTERS: Record<StepName, Painter> = {
  club: ({ rules, say, palette }, pencil) =>
    (['wood', 'iron', 'wedge'] as const).flatMap((club, row) => {
      const y = 0.5 + row;
      const faces = [5, 3, 4, 2].slice(0, diceOf(rules, club));
      return [words(say('club.name', { club }), point(0, y), palette), ...pencil.dice(faces, point(3.2, y))];
    }),
  roll(context, pencil) {
    const dice = distanceDice(context);
    const x = MIDDLE.x - 0.5 * dice.length - 0.5;
    return [
      ...pencil.dice(dice, point(x, MIDDLE.y)),
      words(`= ${sum(dice)}`, point(x + dice.length - 0.2, MIDDLE.y), context.palette),
    ];
  },
  check(context, pencil) {
    const { palette } = context;
    const distance = sum(distanceDice(context));
    const die = point(0.9, MIDDLE.y);
    const outcome = (passed: boolean, y: number): Shape[] => [
      painted(polyline([point(1.5, MIDDLE.y), point(2.1, y)]), { stroke: palette.softInk, width: 0.04 }),
      pencil.verdict(passed, point(2.6, y)),
      sign(distance, point(3.5, y), palette),
      painted(arrow(point(4.35, y), 90, 0.8, 0.22), { stroke: palette.ink, width: 0.05 }),
      sign(passed ? distance : halved(distance), point(5.2, y), palette),
    ];
    return [
      grouped(drawBlankDie(palette.ink), { ...die, scale: 0.9 }),
      sign('?', die, palette),
      ...outcome(true, 0.9),
      ...outcome(false, 2.1),
    ];
  },
  draw({ rules, palette }, pencil) {
    const start = hexAt(0, 4);
    const straight = wayFrom(start, [SE, SE, SE, SE]);
    const curved = wayFrom(start, [...Array(rules.shortestLeg).fill(NE), SE, SE, SE]);
    const ways = rules.curves ? [straight, curved] : [straight];
    const shapes = [
      lawn([...new Set(ways.flat())], palette),
      ...ways.flatMap((way) => pencil.move({ cause: 'flight', way }, 0)),
      pencil.ball(start),
    ];
    return [placed(shapes, start, point(0.6, rules.curves ? 1.25 : 0.5))];
  },
  spin({ palette }, pencil) {
    const ball = hexAt(2, 2);
    const arrows = DIRECTIONS.flatMap((way) => arrow(plus(centerOf(ball), polar(0.78, way * 60)), way * 60, 0.8, 0.26));
    const shapes = [
      lawn(disc(ball, 1), palette),
      painted(arrows, { stroke: palette.drift, width: 0.08 }),
      pencil.ball(ball),
    ];
    return [placed(shapes, ball, MIDDLE)];
  },
  wind: ({ rules, palette }, pencil) => [
    pushed(windSpeed(rules.wind, WIND_DICE), pencil, palette, []),
    ...drawWindDial(point(0.9, 2.25), 1.2, SE, palette),
    ...pencil.dice([WIND_DICE[0]], point(3.9, 0.55)),
    sign('–', point(4.7, 0.55), palette),
    ...pencil.dice([WIND_DICE[1]], point(5.5, 0.55)),
  ],
  hill({ palette }, pencil) {
    const swatch = drawSwatch('hill', palette);
    const upright = grouped(swatch.shapes, minus(ORIGIN, middleOf({ x: 0, y: 0, ...swatch })));
    const slope = grouped([upright], { ...centerOf(hexAt(0, 0)), turn: SE * 60 });
    return [
      grouped([pushed(HILL_DIE, pencil, palette, [slope])], { x: 0.5, y: 0.25 }),
      ...pencil.dice([HILL_DIE], point(4.7, 1)),
    ];
  },
  count({ palette }) {
    const strokes = [1.3, 1.7, 2.1];
    const box = { x: 3.9, y: 0.85, width: 1.4, height: 1.3 };
    return [
      painted(
        strokes.flatMap((x) => segment(x + 0.05, 1, x - 0.05, 2)),
        { stroke: palette.flight, width: 0.09 },
      ),
      painted(arrow(point(3.05, MIDDLE.y), 90, 0.8, 0.22), { stroke: palette.ink, width: 0.05 }),
      painted(rectangle(box, 0.2), { fill: WHITE, stroke: palette.accent, width: 0.05 }),
      sign(strokes.length, middleOf(box), palette),
    ];
  },
};

/** The two lines of a straight and a curved shot need more height than the others. */
const CURVE_MARGIN = 0.75;

export function stepPicture(name: StepName, context: TeachingContext): Picture {
  const margin = name === 'draw' && context.rules.curves ? CURVE_MARGIN : 0;
  const shapes = PAINTERS[name](context, new Pencil(context.palette));
  return { width: STEP_SIZE.width, height: STEP_SIZE.height + 2 * margin, shapes: [grouped(shapes, { y: margin })] };
}
