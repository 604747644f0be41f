/** These are the pictures of the lessons that the rules and the card do not have. All lengths are in hexes. */
import { WHITE } from '../../core/drawing/palette';
import { arrow, point, rectangle } from '../../core/drawing/paths';
import { centered, label, type Picture, painted, type Shape, scaled } from '../../core/drawing/shapes';
import { disc } from '../../core/hex/figures';
import { type Direction, hexAt, step } from '../../core/hex/hex';
import { sum } from '../../core/numbers';
import { padded } from '../../core/print/blocks';
import { drawSwatch } from '../drawing/swatches';
import { drawWindRose } from '../drawing/wind-rose';
import { rolledFocus } from '../rules/checks';
import { movesOf } from '../rules/forecast';
import { MOST_FOCUS } from '../rules/rulebook';
import type { TeachingContext } from './context';
import { rolled } from './diagrams';
import { playScene, type Scene } from './examples';
import { Pencil } from './pencil';
import { straight } from './scripted-shots';
import { distanceDice, STEP_LETTERING, STEP_SIZE } from './step-pictures';

const [NE, SE]: Direction[] = [1, 2];

const DICE_AT = point(0.9, 0.9);

/** Plays one shot, and draws it with its dice, what the ground takes off them, and its hexes counted. */
function countedShot({ rules, palette }: TeachingContext, scene: Scene, showsWays = false): Picture {
  const { sheet, shots } = playScene(scene, rules);
  const [shot, pencil] = [shots[0], new Pencil(palette)];
  const [dice, { penalty }] = [rolled(shot, 'distance'), shot.lieRules];
  const style = { size: STEP_LETTERING, color: palette.ink, font: 'bold' } as const;
  return pencil.over(sheet, [
    ...(showsWays ? [pencil.sixWays(shot.setup.from)] : []),
    ...movesOf(shot)
      .slice(0, 1)
      .flatMap((flight) => pencil.counted(flight)),
    pencil.ball(shot.setup.from),
    ...pencil.dice(dice, DICE_AT),
    ...(penalty > 0 ? [label(`– ${penalty}`, point(DICE_AT.x + dice.length - 0.3, DICE_AT.y), style)] : []),
  ]);
}

/** The dice are those in the picture of the roll, which stands before this one. */
export const straightShot = (context: TeachingContext): Picture =>
  countedShot(
    context,
    {
      size: { cols: 12, rows: 5 },
      ground: [['fairway', disc(hexAt(5, 2), 8)]],
      scripts: [{ from: hexAt(3, 3), roll: sum(distanceDice(context)), club: 'iron', aim: straight(NE) }],
    },
    true,
  );

const LOW = hexAt(3, 3);

export const shotFromRough = (context: TeachingContext): Picture =>
  countedShot(context, {
    ground: [
      ['rough', [LOW]],
      ['fairway', disc(hexAt(8, 1), 2)],
    ],
    scripts: [{ from: LOW, roll: 6, club: 'iron', aim: straight(NE) }],
  });

export const shotFromSand = (context: TeachingContext): Picture =>
  countedShot(context, {
    ground: [
      ['green', disc(hexAt(8, 1), 2)],
      ['sand', disc(LOW, 1)],
    ],
    scripts: [{ from: LOW, roll: 4, aim: straight(NE) }],
  });

export function curvedPutt(context: TeachingContext): Picture {
  const [from, after] = [hexAt(3, 2), context.rules.shortestPuttLeg];
  return countedShot(context, {
    ground: [['green', disc(hexAt(5, 2), 3)]],
    cup: step(step(from, NE, after), SE, 4 - after),
    scripts: [{ from, roll: 4, aim: { direction: NE, bend: { after, turn: 1 } } }],
  });
}

const inTheMiddle = (picture: Picture): Picture =>
  padded(scaled(picture, STEP_SIZE.height / picture.height), STEP_SIZE);

export const windRose = ({ palette }: TeachingContext): Picture => inTheMiddle(drawWindRose(palette));

/** Shows that another hole's grass is the same as rough. */
export function otherHolesGrass({ palette }: TeachingContext): Picture {
  const swatch = (name: 'areas' | 'rough', align: number): readonly Shape[] => {
    const picture = drawSwatch(name, palette);
    return padded(scaled(picture, 1.8 / picture.height), STEP_SIZE, align).shapes;
  };
  const equals = centered('=', point(STEP_SIZE.width / 2, STEP_SIZE.height / 2), 1, palette.ink);
  return { ...STEP_SIZE, shapes: [...swatch('areas', 0.12), equals, ...swatch('rough', 0.88)] };
}

/** Draws a row of focus boxes, of which the first ones are crossed out. */
function focusBoxes({ palette }: TeachingContext, amount: number, crossed: number): Shape[] {
  const pencil = new Pencil(palette);
  return Array.from({ length: amount }, (_, index) => {
    const at = point(STEP_SIZE.width / 2 + index - (amount - 1) / 2, 2.3);
    const box = rectangle({ x: at.x - 0.42, y: at.y - 0.42, width: 0.84, height: 0.84 }, 0.14);
    const outline = painted(box, { fill: WHITE, stroke: palette.accent, width: 0.05 });
    return index < crossed ? [outline, pencil.verdict(false, at)] : [outline];
  }).flat();
}

export function spendingFocus(context: TeachingContext, boxes: number): Picture {
  const { palette } = context;
  const pencil = new Pencil(palette);
  const again = painted(arrow(point(3.3, 0.8), 90, 1, 0.25), { stroke: palette.ink, width: 0.06 });
  const dice = [...pencil.dice([1, 2], point(1, 0.8)), again, ...pencil.dice([5, 4], point(4.6, 0.8))];
  return { ...STEP_SIZE, shapes: [...dice, ...focusBoxes(context, boxes, 1)] };
}

export function rollingForFocus(context: TeachingContext): Picture {
  const pencil = new Pencil(context.palette);
  const dice = [5, 3];
  const lost = MOST_FOCUS - rolledFocus(dice);
  const sign = (text: string, x: number): Shape => centered(text, point(x, 0.8), STEP_LETTERING, context.palette.ink);
  const working = [
    ...pencil.dice([dice[0]], point(1.7, 0.8)),
    sign('–', 2.55),
    ...pencil.dice([dice[1]], point(3.4, 0.8)),
    sign(`= ${lost}`, 4.6),
  ];
  return { ...STEP_SIZE, shapes: [...working, ...focusBoxes(context, MOST_FOCUS, lost)] };
}
