import { body, type ClipArt, line, oval, shade, solid } from './clip-art';
import * as paint from './colors';
import { arch, box, paired, panedWindow, placed, repeat, shaded } from './parts';

const cottage: ClipArt = [
  body(paint.RED, box(14, -34, 11, 18)),
  body(paint.STONE, box(12, -38, 15, 5)),
  body(paint.CREAM, box(-42, 2, 56, 35)),
  body(paint.CREAM_SHADE, 'M14 37V4L29 -19L43 3V33Z'),
  body(paint.GOLD_SHADE, 'M28 -26Q40 -14 48 5L42 7L27 -16Z'),
  body(paint.GOLD, 'M-48 8Q-43 -14 -30 -25Q0 -28 29 -25Q24 -6 15 9H-3Q-14 -2 -25 9Z'),
  line('M-28 -17l-3 7M-15 -19l-2 6M-2 -15l-3 7M13 -19l-2 6M-35 -3l-2 5M9 -4l-2 6', paint.WOOD_SHADE),
  body(paint.RED, arch(-21, 12, 14, 25)),
  solid(oval(-11, 27, 1)),
  ...panedWindow(-37, 15, 10, 12),
  ...panedWindow(-1, 15, 10, 12),
  ...panedWindow(24, 11, 10, 12),
  body(paint.GLASS, oval(29, -1, 3)),
];

const house: ClipArt = [
  body(paint.STONE, box(-28, -42, 9, 18)),
  ...shaded(paint.SNOW, box(-40, -10, 54, 52), paint.SNOW_SHADE, box(-40, -10, 54, 5)),
  body(paint.SNOW_SHADE, 'M14 42V-10L27 -33L40 -11V37Z'),
  body(paint.RED_SHADE, 'M27 -36L45 -10L41 -8L26 -31Z'),
  body(paint.RED, 'M-45 -9L-33 -35H27L14 -9Z'),
  line('M-37 -18H14M-33 -27H19', paint.RED_SHADE),
  ...[-34, -2].flatMap((x) => [...panedWindow(x, -1, 10, 12), ...panedWindow(x, 20, 10, 12)]),
  ...panedWindow(-18, -1, 10, 12),
  body(paint.SLATE, box(-19, 20, 12, 22)),
  ...panedWindow(23, 4, 9, 12),
];

/** A narrow house, which stands on the origin with its gable to the street. */
const townhouse = (wall: string, roof: string, height: number): ClipArt => [
  body(wall, `M-15 0V${-height}L0 ${-height - 16}L15 ${-height}V0Z`),
  body(
    roof,
    `M-18 ${1 - height}L0 ${-height - 20}L18 ${1 - height}L15 ${3 - height}L0 ${-height - 14}L-15 ${3 - height}Z`,
  ),
  body(paint.GLASS, oval(0, -height - 3, 3) + paired(repeat([6 - height, -28], (y) => box(3, y, 7, 9)))),
  body(paint.WOOD_SHADE, arch(-10, -14, 8, 14)),
  body(paint.GLASS, box(3, -13, 7, 8)),
];

const townhouses: ClipArt = [
  ...placed(townhouse(paint.PINK, paint.SLATE, 46), -30, 38),
  ...placed(townhouse(paint.GLASS, paint.SLATE, 48), 30, 38),
  ...placed(townhouse(paint.GOLD, paint.RED, 56), 0, 38),
];

const barn: ClipArt = [
  ...shaded(paint.STONE, box(24, -20, 20, 58), paint.STONE_SHADE, box(38, -20, 6, 58)),
  body(paint.SLATE, 'M23 -20a11 11 0 0 1 22 0Z'),
  line(repeat([-6, 8, 22], (y) => `M24 ${y}h20`)),
  body(paint.RED, 'M-42 38V0L-32 -21L-9 -33L14 -21L24 0V38Z'),
  body(paint.SLATE, 'M-47 2L-35 -24L-9 -38L17 -24L29 2L24 3L13 -20L-9 -31L-31 -20L-42 3Z'),
  body(paint.SNOW, box(-26, 8, 34, 30)),
  body(paint.RED_SHADE, box(-23, 11, 28, 27)),
  line('M-9 11V38M-23 11L-9 38L5 11M-23 38L-9 11L5 38', paint.SNOW),
  body(paint.GOLD, arch(-15, -16, 12, 15)),
];

const boathouse: ClipArt = [
  body(
    paint.WOOD_SHADE,
    repeat([-42, -18, 8, 36], (x) => box(x, 26, 5, 15)),
  ),
  body(paint.SLATE, box(-4, -4, 42, 28)),
  body(paint.CHARCOAL, 'M-19 -32H27L43 -3H0Z'),
  body(paint.GLASS, 'M-38 24V-6L-19 -29L0 -6V24Z'),
  shade(
    paint.SNOW,
    repeat([-35, -7], (x) => box(x, -4, 3, 28)),
  ),
  body(paint.SNOW, 'M-43 -4L-19 -34L5 -4L1 -2L-19 -27L-39 -2Z'),
  body(paint.CHARCOAL, arch(-29, 0, 20, 24)),
  body(paint.RED, oval(-19, -12, 5)),
  body(paint.SNOW, oval(-19, -12, 2)),
  ...panedWindow(13, 4, 14, 10),
  body(paint.WOOD, box(-47, 24, 94, 5)),
];

export const HOUSES = { cottage, house, townhouses, barn, boathouse };
