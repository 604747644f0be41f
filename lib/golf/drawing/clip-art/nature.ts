import { body, type ClipArt, line, oval } from './clip-art';
import * as paint from './colors';
import { placed, shaded } from './parts';

const rocks: ClipArt = [
  ...shaded(
    paint.STONE,
    'M-32 22L-28 -10L-12 -31L11 -28L27 -8L32 22Z',
    paint.STONE_SHADE,
    'M11 -28L27 -8L32 22H2L7 -6Z',
  ),
  line('M11 -28L7 -6L-6 0M7 -6L11 3'),
  ...shaded(paint.STONE, 'M6 29L12 9L28 1L43 10L48 27L30 31Z', paint.STONE_SHADE, 'M28 1L43 10L48 27L30 31L33 15Z'),
  ...shaded(
    paint.STONE,
    'M-48 28L-43 14L-29 9L-18 17L-15 29L-30 31Z',
    paint.STONE_SHADE,
    'M-29 9L-18 17L-15 29L-30 31L-27 20Z',
  ),
];

const cattail: ClipArt = [line('M0 0V-40'), body(paint.WOOD_SHADE, 'M-6 -26a6 6 0 0 1 12 0V-6a6 6 0 0 1 -12 0Z')];

const reeds: ClipArt = [
  line('M0 46V-8M-5 46L-17 6M5 46L19 2'),
  ...placed(cattail, 0, -8),
  ...placed(cattail, -17, 6, -14),
  ...placed(cattail, 19, 2, 14),
  body(paint.GREEN, 'M-15 47Q-20 20 -40 4Q-10 13 -2 47ZM15 47Q21 24 41 10Q11 16 2 47Z'),
  body(paint.GREEN, 'M-6 47Q-8 25 7 8Q4 28 7 47Z'),
];

const PETALS = 'M-7 -10A7 8 0 1 1 7 -10A7 7 0 1 1 11 4A7 7 0 1 1 0 12A7 7 0 1 1 -11 4A7 7 0 1 1 -7 -10Z';

const blossom = (color: string): ClipArt => [body(color, PETALS), body(paint.GOLD, oval(0, 0, 6))];

const flowers: ClipArt = [
  line('M0 46V-20M-2 46Q-8 20 -26 6M2 46Q8 22 26 10'),
  body(paint.GREEN, 'M0 46Q-24 50 -33 32Q-10 28 0 46ZM0 46Q24 50 33 34Q10 29 0 46Z'),
  ...placed(blossom(paint.RED), 0, -29),
  ...placed(blossom(paint.SNOW), -28, 4, -20),
  ...placed(blossom(paint.PINK), 28, 7, 20),
];

const cactus: ClipArt = [
  ...shaded(
    paint.GREEN,
    'M-11 48V21H-18Q-35 21 -35 4V-13a8 8 0 0 1 16 0V1Q-19 6 -11 6V-37a11 11 0 0 1 22 0V-6Q19 -6 19 -11V-25a8 8 0 0 1 16 0V-8Q35 9 18 9H11V48Z',
    paint.GREEN_SHADE,
    'M4 48V-47Q11 -44 11 -37V3Q30 5 30 -9V-32Q35 -30 35 -25V-8Q35 9 18 9H11V48Z',
  ),
  line('M-2 -34v14M-2 -10v16M-2 18v20M-27 -11V2M26 -23v12'),
  line('M-35 -8l-5 -2M-34 10l-5 2M-11 -28l-5 -2M-11 34l-5 -2M11 22l5 -2M11 36l5 -2M35 -18l5 -2M34 -1l5 2'),
];

export const NATURE = { rocks, reeds, flowers, cactus };
