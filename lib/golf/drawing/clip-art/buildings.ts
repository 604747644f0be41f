import { body, type ClipArt, type ClipArtPart, line, oval, shade, solid } from './clip-art';
import * as paint from './colors';
import { arch, box, paired, panedWindow, placed, repeat, shaded } from './parts';

const clock = (x: number, y: number, radius: number): ClipArtPart[] => [
  body(paint.SNOW, oval(x, y, radius)),
  line(`M${x} ${y - radius + 2}V${y}h${radius - 2}`),
];

const clubhouse: ClipArt = [
  line('M0 -22V-39'),
  body(paint.RED, 'M0 -39q5 -2 9 0t9 0l-3 5l3 5q-5 2 -9 0t-9 0Z'),
  body(paint.RED, box(21, -22, 6, 12) + box(20, -24, 8, 3)),
  body(paint.CREAM, box(-40, -2, 80, 35)),
  ...shaded(paint.GREEN, 'M-44 0L-31 -16H31L44 0Z', paint.GREEN_SHADE, 'M26 -16H31L44 0H35Z'),
  body(paint.CREAM, 'M-14 8V-9L0 -22L14 -9V8Z'),
  body(paint.GREEN_SHADE, 'M-19 -8L0 -26L19 -8L16 -5L0 -20L-16 -5Z'),
  ...clock(0, -6, 6),
  shade(paint.CREAM_SHADE, box(-39, 12, 78, 4)),
  ...[-38, -23, 15, 30].flatMap((x) => panedWindow(x, 15, 8, 8)),
  body(paint.WOOD_SHADE, arch(-6, 16, 12, 17)),
  line('M0 16V33'),
  line(paired(`M11 26H43${repeat([16, 19, 22, 31, 34, 37], (x) => `M${x} 26v7`)}`)),
  body(paint.SNOW, paired(repeat([10, 25, 41], (x) => box(x, 12, 3, 21)))),
  ...shaded(paint.GREEN, 'M-49 12L-41 4H41L49 12Z', paint.GREEN_SHADE, 'M36 4H41L49 12H41Z'),
  body(paint.WOOD, box(-46, 33, 92, 4)),
  body(paint.STONE, box(-9, 33, 18, 3) + box(-12, 36, 24, 3)),
];

const hotelWing: ClipArt = [
  line('M-4 -22v-4M0 -22v-6M4 -22v-4'),
  ...shaded(paint.CREAM, box(-7, -10, 14, 50), paint.CREAM_SHADE, box(4, -10, 3, 50)),
  ...shaded(paint.SLATE, 'M-9 -9Q-5 -14 -5 -22H5Q5 -14 9 -9Z', paint.SLATE_SHADE, 'M4 -9L2 -22H5Q5 -14 9 -9Z'),
  body(paint.CREAM, oval(0, -15, 2)),
  body(
    paint.GLASS,
    repeat([-5, 5, 16, 29], (y) => arch(-3, y, 6, 7)),
  ),
  line('M-7 26H7'),
];

const hotel: ClipArt = [
  body(paint.PINK, box(-34, 1, 68, 25)),
  body(paint.CREAM_SHADE, box(-34, 26, 68, 14)),
  body(paint.SLATE, 'M-35 1L-31 -12H31L35 1Z'),
  body(paint.CREAM, paired(repeat([16, 25], (x) => arch(x, -8, 4, 6)))),
  body(paint.SNOW, paired(repeat([16, 25], (x) => box(x, 5, 5, 7) + box(x, 16, 5, 7)))),
  body(paint.GLASS, paired(repeat([16, 25], (x) => arch(x, 29, 5, 8)))),
  ...placed(hotelWing, -40, 0),
  ...placed(hotelWing, 40, 0),
  line('M0 -32V-42'),
  body(paint.RED, 'M0 -43l11 3l-11 4Z'),
  ...shaded(paint.CREAM, box(-13, -14, 26, 54), paint.CREAM_SHADE, box(10, -14, 3, 54)),
  ...shaded(
    paint.SLATE,
    'M-13 -16Q-13 -30 0 -33Q13 -30 13 -16Z',
    paint.SLATE_SHADE,
    'M5 -16Q6 -28 0 -33Q13 -30 13 -16Z',
  ),
  body(paint.GOLD, oval(0, -23, 3)),
  body(paint.SNOW, box(-15, -17, 30, 3)),
  body(
    paint.GLASS,
    repeat([-9, -2, 5], (x) => arch(x, -10, 4, 8) + arch(x, 2, 4, 8)),
  ),
  body(paint.GOLD, box(-13, 12, 26, 8)),
  solid(repeat([-8, 0, 8], (x) => `M${x} 13l2 6l-5 -4h6l-5 4Z`)),
  body(paint.WOOD_SHADE, box(-6, 27, 12, 13)),
  line('M0 28V40M-10 28V40M10 28V40'),
  body(paint.RED, `M-12 28L-8 22H8L12 28${'q-3 4 -6 0'.repeat(4)}Z`),
  body(paint.STONE, box(-14, 40, 28, 3)),
];

const church: ClipArt = [
  ...shaded(paint.CREAM, box(-12, 18, 50, 30), paint.CREAM_SHADE, box(-12, 18, 50, 6)),
  body(paint.RED, 'M-12 0H31L42 20H-12Z'),
  body(
    paint.GLASS,
    repeat([-3, 11, 25], (x) => arch(x, 27, 8, 15)),
  ),
  ...shaded(paint.CREAM, box(-38, -13, 28, 61), paint.CREAM_SHADE, box(-15, -13, 5, 61)),
  line('M-24 -36V-49M-28 -45h8'),
  ...shaded(
    paint.SLATE,
    'M-41 -12Q-30 -21 -24 -39Q-18 -21 -7 -12Z',
    paint.SLATE_SHADE,
    'M-20 -12L-24 -39Q-18 -21 -7 -12Z',
  ),
  body(paint.CHARCOAL, arch(-31, -7, 6, 11) + arch(-23, -7, 6, 11)),
  line('M-38 8h28'),
  ...clock(-24, 18, 6),
  body(paint.WOOD_SHADE, arch(-31, 29, 14, 19)),
  line('M-24 29V48'),
];

const lighthouse: ClipArt = [
  shade(paint.GOLD, paired('M8 -33L34 -41L29 -35L38 -30L29 -25L34 -19L8 -27Z')),
  line(paired('M15 -35L34 -41M17 -30H38M17 -24L34 -19')),
  body(paint.CREAM, box(10, 31, 21, 17)),
  body(paint.SLATE, 'M10 21H28L35 32H10Z'),
  body(paint.GLASS, box(21, 36, 6, 6)),
  ...shaded(paint.SNOW, 'M-10 -18H10L16 48H-16Z', paint.SNOW_SHADE, 'M5 -18H10L16 48H9Z'),
  ...shaded(paint.RED, 'M-11 -7H11L12 4H-12Z', paint.RED_SHADE, 'M6 -7H11L12 4H6Z'),
  ...shaded(paint.RED, 'M-13 15H13L14 26H-14Z', paint.RED_SHADE, 'M7 15H13L14 26H8Z'),
  solid(arch(-2, -14, 4, 5) + arch(-2, 7, 4, 6)),
  body(paint.WOOD_SHADE, arch(-5, 33, 10, 15)),
  body(paint.GOLD, box(-8, -36, 16, 15)),
  line('M-3 -36v15M3 -36v15M-13 -21v-4H13v4'),
  body(paint.SLATE, 'M-15 -21H15L12 -17H-12Z'),
  body(paint.RED, 'M-12 -36Q-7 -43 0 -45Q7 -43 12 -36Z'),
  body(paint.GOLD, oval(0, -47, 2)),
];

const windmillSail: ClipArt = [
  body(paint.SNOW, box(0, -43, 12, 33)),
  line(`M6 -43v33${repeat([-35, -27, -18], (y) => `M0 ${y}h12`)}`, paint.WOOD_SHADE),
  body(paint.WOOD_SHADE, box(-1, -45, 2, 45)),
];

const windmill: ClipArt = [
  ...shaded(paint.RED, 'M-12 -9H12L21 48H-21Z', paint.RED_SHADE, 'M6 -9H12L21 48H12Z'),
  body(paint.STONE, 'M-21 40H21L23 48H-23Z'),
  body(paint.SLATE, 'M-15 -6Q-14 -23 0 -27Q14 -23 15 -6Z'),
  body(paint.CREAM, arch(-6, 31, 12, 17)),
  body(paint.GLASS, arch(-3, 16, 6, 9)),
  ...[45, 135, 225, 315].flatMap((degrees) => placed(windmillSail, 0, -10, degrees)),
  body(paint.GOLD, oval(0, -10, 4)),
];

const bridge: ClipArt = [
  body(paint.STONE_SHADE, 'M-21 22Q-21 -2 0 -2L8 0Q-14 0 -14 19Z'),
  body(paint.STONE, 'M-46 22V-3C-28 -5 -20 -17 0 -17S28 -5 46 -3V22H21a21 21 0 0 0 -42 0Z'),
  body(paint.CREAM, 'M-29 22a29 29 0 0 1 58 0H21a21 21 0 0 0 -42 0Z'),
  line(paired('M20 15l7 -3M16 8l6 -5M10 4l4 -7')),
  body(paint.CREAM_SHADE, 'M-5 -9H5L3 2H-3Z'),
  line(paired('M33 15h8v7M30 5h8M36 5v5h6M17 -7h5'), paint.CHARCOAL),
  body(paint.CREAM_SHADE, 'M-46 -7C-28 -9 -20 -22 0 -22S28 -9 46 -7V-2C28 -4 20 -16 0 -16S-28 -4 -46 -2Z'),
  body(paint.STONE_SHADE, paired(box(42, -10, 6, 32))),
  body(paint.CREAM, paired(oval(45, -13, 3))),
];

export const BUILDINGS = { clubhouse, hotel, church, lighthouse, windmill, bridge };
