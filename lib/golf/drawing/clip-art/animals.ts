import { body, type ClipArt, line, oval, shade, solid } from './clip-art';
import * as paint from './colors';
import { placed, shaded } from './parts';

const duckling: ClipArt = [
  body(paint.ORANGE, 'M10 -15L18 -12Q16 -7 10 -8Z'),
  body(paint.GOLD, 'M-13 -6Q-6 -2 0 -5A8 8 0 1 1 8 -4Q14 8 2 8H-3Q-12 8 -13 -6Z'),
  solid(oval(5, -13, 2)),
];

const duck: ClipArt = [
  body(paint.ORANGE, 'M35 -26L48 -22Q45 -16 34 -17Z'),
  ...shaded(
    paint.SNOW,
    'M-24 -14Q-12 -6 2 -10Q12 -12 18 -8Q19 -12 16 -17A12 12 0 1 1 32 -13Q42 -2 37 7Q33 14 22 14H0Q-22 12 -24 -14Z',
    paint.SNOW_SHADE,
    'M-18 4Q8 14 38 4Q34 14 22 14H0Q-12 13 -18 4Z',
  ),
  line('M-8 -2Q4 11 19 1'),
  solid(oval(28, -26, 2)),
];

const ducks: ClipArt = [...placed(duck, 0, -6), ...placed(duckling, -35, 25), ...placed(duckling, 2, 33)];

const FLEECE =
  'M-34 -14a11 11 0 0 1 16 -11a12 12 0 0 1 20 -2a11 11 0 0 1 19 5a11 11 0 0 1 9 16a11 11 0 0 1 -5 17a11 11 0 0 1 -18 6a12 12 0 0 1 -20 0a11 11 0 0 1 -19 -6a11 11 0 0 1 -6 -15Z';

const sheep: ClipArt = [
  body(paint.CHARCOAL, 'M-27 14V35h6V14ZM-15 14V33h6V14ZM3 14V33h6V14ZM15 14V35h6V14Z'),
  body(paint.SNOW, oval(-41, -10, 7)),
  body(paint.SNOW, FLEECE),
  line('M-24 -6q1 7 8 5M-8 -15q3 5 8 2M-6 4q4 5 10 1', paint.STONE_SHADE),
  body(paint.STONE_SHADE, 'M22 -21Q11 -22 9 -12Q19 -9 24 -16ZM36 -21Q47 -22 48 -12Q40 -9 34 -16Z'),
  body(paint.CREAM_SHADE, 'M18 -20H40Q41 6 29 6T18 -20Z'),
  body(paint.SNOW, 'M20 -19a6 6 0 0 1 2 -11a8 8 0 0 1 14 0a6 6 0 0 1 2 11q-5 2 -9 -1q-4 3 -9 1Z'),
  solid(`${oval(24, -11, 2)}${oval(34, -11, 2)}M26 -3h6l-3 4Z`),
];

const deer: ClipArt = [
  line('M17 -25Q6 -33 7 -47M9 -35L0 -39M8 -38L14 -45M21 -25Q31 -33 30 -47M28 -35L37 -39M29 -38L23 -45'),
  body(paint.WOOD_SHADE, 'M-24 18L-16 34L-17 47H-12L-10 32L-12 18ZM2 18L3 47H8L11 18Z'),
  body(paint.SNOW, 'M-30 7Q-40 4 -39 -6Q-30 -5 -26 2Z'),
  body(paint.WOOD, 'M15 -23Q8 -30 1 -27Q3 -17 13 -17Z'),
  body(
    paint.WOOD,
    'M-22 -1Q-8 2 4 -1Q11 -5 11 -17Q12 -27 22 -26Q28 -25 31 -20L39 -16Q39 -9 32 -9L25 -8Q27 10 20 20L19 48H14L11 23Q-4 26 -18 21L-28 34V48H-33L-35 31L-32 21Q-38 0 -22 -1Z',
  ),
  shade(paint.CREAM, oval(-22, 7, 2) + oval(-14, 11, 2) + oval(-7, 7, 2) + oval(0, 11, 2)),
  solid(oval(23, -18, 2) + oval(38, -15, 3, 2)),
];

export const ANIMALS = { ducks, sheep, deer };
