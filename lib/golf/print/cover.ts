import { WHITE } from '../../core/drawing/palette';
import { bend, circle, rectangle } from '../../core/drawing/paths';
import { grouped, painted, type Shape } from '../../core/drawing/shapes';
import { rightOf } from '../../core/geometry/headings';
import {
  between,
  gap,
  middleOf,
  minus,
  type Point,
  plus,
  type Size,
  scaleToFit,
  times,
} from '../../core/geometry/plane';
import { disc } from '../../core/hex/figures';
import { blockUnder, boxOfBlock, centerOf } from '../../core/hex/positions';
import { clamp, lowest } from '../../core/numbers';
import type { Cover } from '../../core/print/page';
import { type Course, isPlayable, tileAt } from '../course/course';
import { type CourseHole, holesOf, totalPar } from '../course/holes-of-course';
import { drawDecorations } from '../drawing/decorations';
import { drawPartOfGround } from '../drawing/ground';
import { paletteFor } from '../drawing/palette';
import { drawCup } from '../drawing/pieces';
import { withoutLabels } from '../edit/decorations';
import { diceNeeded } from '../teaching/guide';
import type { CourseContext } from './context';

const HEXES_ACROSS = 14;
const VIEW = 6;

/** A cup scores more for each kind of ground in view than for more of the same. */
function scenery({ sheet, hole }: CourseHole): number {
  const wedges = disc(hole.cup ?? hole.tees[0], VIEW).flatMap((hex) => tileAt(sheet, hex)?.wedges ?? []);
  const share = (terrain: string): number => Math.sqrt(wedges.filter((each) => each === terrain).length);
  return 1.5 * share('water') + share('sand') + share('trees') + share('fairway') + Math.sqrt(wedges.length);
}

/** Draws a ball in the air, on its way from `from` to the cup. */
function approach(from: Point, cup: Point, ink: string): Shape[] {
  const ball = between(cup, from, 1.3 / (gap(from, cup) || 1));
  const control = plus(between(from, ball, 0.5), times(rightOf(minus(ball, from)), 0.22));
  const trail = [['M', from.x, from.y] as const, bend(from, control, ball)];
  return [
    painted(trail, { stroke: ink, width: 0.17, dash: [0.01, 0.36] }),
    painted(trail, { stroke: WHITE, width: 0.11, dash: [0.01, 0.36] }),
    painted(circle(ball, 0.27), { fill: WHITE, stroke: ink, width: 0.04 }),
  ];
}

/** Draws a close look at the course's prettiest green. */
function closeUp({ palette }: CourseContext, course: Course, size: Size): Shape[] {
  const star: CourseHole | undefined = lowest(
    holesOf(course).filter(({ hole }) => isPlayable(hole)),
    (hole) => -scenery(hole),
  );
  const sheet = course.sheets[star?.sheetIndex ?? 0];
  const ground = boxOfBlock(sheet);
  const [tee, cup] = star
    ? [star.hole.tees[0], star.hole.cup ?? star.hole.tees[0]].map(centerOf)
    : [middleOf(ground), middleOf(ground)];
  const scale = Math.max(size.width / HEXES_ACROSS, 0.75 * scaleToFit(ground, size));
  const [width, height] = [size.width / scale, size.height / scale];
  const middle = between(cup, tee, Math.min(0.5, 2 / (gap(tee, cup) || 1)));
  const within = (at: number, length: number, whole: number): number =>
    whole > length + 1 ? clamp(at - length / 2, 0.5, whole - length - 0.5) : (whole - length) / 2;
  const box = { x: within(middle.x, width, ground.width), y: within(middle.y, height, ground.height), width, height };
  const block = blockUnder(box, sheet);
  const withoutAreas = { ...sheet, tiles: sheet.tiles.map((row) => row.map((tile) => ({ ...tile, area: null }))) };
  const shapes = [
    painted(rectangle(box), { fill: palette.terrain.rough.tint }),
    ...drawPartOfGround(withoutAreas, block, { palette: paletteFor(palette, scale) }),
    ...drawDecorations(withoutLabels(sheet), sheet, { palette, plain: true }, block),
    ...(star
      ? [
          ...approach(between(cup, tee, Math.min(1, HEXES_ACROSS / (gap(tee, cup) || 1))), cup, palette.ink),
          drawCup(cup, star.number, palette, 1.7),
        ]
      : []),
  ];
  return [grouped(shapes, { x: -box.x * scale, y: -box.y * scale, scale })];
}

export function courseCover(context: CourseContext, course: Course, isBooklet: boolean): Cover {
  const { say, rules } = context;
  const dice = diceNeeded(rules);
  return {
    kicker: say('cover.course'),
    facts: say('cover.holes', { holes: holesOf(course).length, par: totalPar(course) }),
    remarks: [say('ready.gear', { dice }), ...(isBooklet ? [say('cover.booklet')] : [])],
    art: (size) => closeUp(context, course, size),
    dice: [5, 3, 6, 2].slice(0, dice),
  };
}
