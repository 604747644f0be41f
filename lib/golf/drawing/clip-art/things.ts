import { body, type ClipArt, line, oval, solid } from './clip-art';
import * as paint from './colors';
import { box, paired, placed, repeat, shaded } from './parts';

const boat: ClipArt = [
  line('M4 30V-48'),
  body(paint.RED, 'M4 -48l15 4l-15 5Z'),
  ...shaded(paint.SNOW, 'M4 -37V20H-39Q-26 -16 4 -37Z', paint.RED, 'M4 0V9H-34L-30 0Z'),
  line('M4 0H-29M4 9H-34'),
  body(paint.GOLD, 'M9 -33Q33 -12 39 20H9Q15 -6 9 -33Z'),
  ...shaded(
    paint.RED,
    'M-44 28H6L44 26Q39 41 26 47H-30Q-40 40 -44 28Z',
    paint.RED_SHADE,
    'M-38 40H36Q32 44 26 47H-30Z',
  ),
  solid(
    repeat([-16, -2, 12], (x) => oval(x, 35, 2)),
    paint.SNOW,
  ),
];

const trawler: ClipArt = [
  line('M16 14V-36M16 -36L44 4M16 -36L-16 -14M16 -8L38 -22'),
  body(paint.RED, 'M16 -36l-11 3l11 4Z'),
  body(paint.GOLD, box(-27, -24, 7, 12)),
  ...shaded(paint.SNOW, box(-32, -10, 30, 26), paint.SNOW_SHADE, box(-8, -10, 6, 26)),
  body(paint.RED, box(-35, -14, 36, 5)),
  body(
    paint.GLASS,
    repeat([-28, -17], (x) => box(x, -5, 8, 8)),
  ),
  ...shaded(paint.SLATE, 'M-46 14Q10 18 48 3Q45 24 30 36H-34Q-44 28 -46 14Z', paint.RED_SHADE, 'M-41 28H38L30 36H-34Z'),
  solid(
    repeat([-20, -4, 12], (x) => oval(x, 22, 2.5)),
    paint.SNOW,
  ),
];

const oar: ClipArt = [body(paint.CREAM, 'M-2 0H2V26Q7 30 6 44Q0 49 -6 44Q-7 30 -2 26Z')];

const rowboat: ClipArt = [
  ...placed(oar, -6, -1, 215),
  ...shaded(
    paint.RED,
    'M-46 -2L48 -12Q44 14 24 21Q-12 27 -41 17Z',
    paint.RED_SHADE,
    'M-42 11Q0 23 38 12Q32 19 24 21Q-12 27 -41 17Z',
  ),
  body(paint.WOOD_SHADE, 'M-46 -2L-39 -16Q8 -25 48 -12Q18 16 -46 -2Z'),
  body(paint.GOLD, 'M-23 -18L-12 -19L-17 3L-29 2ZM12 -19L22 -18L19 1L8 3Z'),
  ...placed(oar, 0, -5, 28),
];

const wheel: ClipArt = [body(paint.CHARCOAL, oval(0, 0, 11)), body(paint.STONE, oval(0, 0, 4))];

const cart: ClipArt = [
  line('M-39 -8L-42 -23M-35 -8L-34 -27'),
  solid(oval(-45, -23, 4, 3) + oval(-37, -27, 4, 3)),
  body(paint.RED, 'M-45 -12L-32 -14L-28 14H-40Z'),
  line('M-22 -31V12M26 -31L33 8M25 9L15 -6M10 -3L20 -10'),
  body(paint.GREEN, 'M-29 -30Q-29 -39 -20 -39H24Q33 -39 35 -30Z'),
  body(paint.WOOD, 'M-22 12V-10Q-14 -14 -13 -7L-12 3H0Q4 4 3 12Z'),
  ...shaded(paint.SNOW, 'M-43 29V11H3L6 21H16L23 5Q45 5 47 20V29Z', paint.SNOW_SHADE, box(-43, 25, 90, 4)),
  body(paint.GOLD, oval(42, 14, 3)),
  ...placed(wheel, -23, 28),
  ...placed(wheel, 28, 28),
];

const bench: ClipArt = [
  body(paint.GREEN_SHADE, paired(box(26, -31, 7, 40) + box(33, 14, 7, 17))),
  body(paint.WOOD, box(-41, -27, 82, 14) + box(-41, -13, 82, 12)),
  body(paint.WOOD, 'M-40 6H40L47 12V19H-47V12Z'),
];

const signpost: ClipArt = [
  body(paint.WOOD_SHADE, 'M-5 48V-43L0 -48L5 -43V48Z'),
  body(paint.CREAM, 'M-25 -37H27L40 -26L27 -15H-25Z'),
  body(paint.GOLD, 'M25 -8H-27L-40 3L-27 14H25Z'),
  line('M-15 -26H3M10 -26H22M15 3H4M-3 3H-22'),
];

const longPoint: ClipArt = [body(paint.SNOW, 'M0 0L-7 -7L0 -39Z'), body(paint.SLATE, 'M0 0L7 -7L0 -39Z')];
const shortPoint: ClipArt = [body(paint.GOLD, 'M0 0L-6 -8L0 -27L6 -8Z'), line('M0 0V-27')];

const compass: ClipArt = [
  ...placed(
    [
      // The inner circle runs the other way around, which leaves the ring open.
      body(paint.CREAM, `${oval(0, 0, 31)}M-27 0a27 27 0 0 0 54 0a27 27 0 0 0 -54 0Z`),
      ...[45, 135, 225, 315].flatMap((degrees) => placed(shortPoint, 0, 0, degrees)),
      ...[0, 90, 180, 270].flatMap((degrees) => placed(longPoint, 0, 0, degrees)),
      body(paint.RED, 'M0 0L7 -7L0 -39Z'),
      body(paint.GOLD, oval(0, 0, 3)),
    ],
    0,
    9,
  ),
  line('M-5 -35V-48L5 -35V-48'),
];

const snowman: ClipArt = [
  line('M-18 3L-40 -11M-33 -7l-9 2M-33 -7l-1 -9M18 3L40 -11M33 -7l9 2M33 -7l1 -9'),
  ...shaded(paint.SNOW, oval(0, 22, 26), paint.SNOW_SHADE, 'M10 -2a26 26 0 0 1 -20 48C16 44 24 20 10 -2Z'),
  body(paint.SNOW, oval(0, -15, 18, 17)),
  body(paint.RED, 'M8 2L17 -1L21 19L11 21Z'),
  body(paint.RED, 'M-16 -6Q0 2 16 -6L18 1Q0 11 -18 1Z'),
  body(paint.CHARCOAL, 'M-20 -27V-32H-12L-13 -48H13L12 -32H20V-27Z'),
  solid(oval(-7, -20, 2) + oval(6, -20, 2) + repeat([15, 25, 35], (y) => oval(-1, y, 3))),
  body(paint.ORANGE, 'M0 -16L24 -11L0 -8Q-4 -12 0 -16Z'),
];

export const THINGS = { boat, trawler, rowboat, cart, bench, signpost, compass, snowman };
