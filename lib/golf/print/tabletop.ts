import { WHITE } from '../../core/drawing/palette';
import { grouped, layer, type Picture, type Shape, scaled } from '../../core/drawing/shapes';
import type { Box } from '../../core/geometry/plane';
import { blockOf } from '../../core/hex/grid';
import { boxOfBlock, COLUMN_PITCH } from '../../core/hex/positions';
import { largestCreditSize, onWhite } from '../../core/print/image';
import { oneLine } from '../../core/words';
import type { Course, Sheet } from '../course/course';
import { withHalo } from '../drawing/lettering';
import { drawMap } from '../drawing/map';
import { layOutMap } from '../drawing/map-layout';
import { ballToken } from '../drawing/token';
import { captionOf, type ImageOptions, mapOptionsOf, sheetOf } from './map-image';

const USUAL_HEX_PX = 100;

/** An iPad allows no larger canvas. */
const MOST_PIXELS = 4096 ** 2;

/** These are the pixels from one hex to the next. Roll20's hexes are a little wider than regular ones. */
const ROLL20 = { column: 69.58512749037783, row: 79.68878998350463, unit: 70 };

export interface TabletopOptions extends ImageOptions {
  /** The coordinates stand in the margins around the map. */
  readonly hasMargins: boolean;
}

function boxOf(sheet: Sheet, hasMargins: boolean): Box {
  // Roll20's first column is always a high one, so a page that starts on a low one gets a blank column before it.
  const blank = sheet.col % 2;
  const ground = boxOfBlock({ ...blockOf(sheet), col: sheet.col - blank, cols: sheet.cols + blank });
  if (!hasMargins) return ground;
  const { box } = layOutMap(sheet);
  const [x, y] = [ground.x - 2 * COLUMN_PITCH, ground.y - 1];
  return {
    x,
    y,
    width: Math.max(ground.x + ground.width, box.x + box.width) + 2 * COLUMN_PITCH - x,
    height: Math.ceil(box.y + box.height) + 1 - y,
  };
}

export interface TabletopSize {
  /** A hex is measured from flat side to flat side. Its size is even, so that half a hex is whole pixels too. */
  readonly hexPx: number;
  readonly width: number;
  readonly height: number;
}

export function tabletopSize(sheet: Sheet, hasMargins: boolean): TabletopSize {
  const { width, height } = boxOf(sheet, hasMargins);
  const hexPx = Math.min(USUAL_HEX_PX, 2 * Math.floor(Math.sqrt(MOST_PIXELS / (width * height)) / 2));
  return { hexPx, width: Math.ceil(width * hexPx), height: height * hexPx };
}

/** Returns what to type in, by tabletop. */
export function tabletopSettings({ hexPx, width, height }: TabletopSize): Record<'Foundry' | 'Roll20', string> {
  const [across, down] = [(width / hexPx / COLUMN_PITCH) * ROLL20.column, (height / hexPx) * ROLL20.row];
  const units = [across, down].map((px) => Math.ceil(px / ROLL20.unit)).join(' × ');
  return {
    Foundry: `Grid type Hexagonal Columns (Even), grid size ${hexPx}, scene ${width} × ${height} pixels, padding 0.`,
    Roll20: `Grid type Hex (H) with a cell size of 1, page ${units} units. Set the picture to ${Math.round(across)} × ${Math.round(down)} pixels, and hold Alt to put it in the top left corner.`,
  };
}

function creditOn({ width, height }: Box, credit: string, color: string): Shape[] {
  const text = oneLine(credit.slice(0, 200));
  const style = { size: Math.min(0.32, largestCreditSize(text, width)), color, align: 'right' } as const;
  const words = { kind: 'text', text, x: width - 0.1, y: height - 0.22, ...style } as const;
  return withHalo(words, WHITE);
}

export function tabletopMap(course: Course, options: TabletopOptions): Picture {
  const sheet = sheetOf(course, options);
  const [box, { hexPx, ...size }] = [boxOf(sheet, options.hasMargins), tabletopSize(sheet, options.hasMargins)];
  const [layout, look] = [layOutMap(sheet), mapOptionsOf(course, options)];
  const shapes = [
    grouped(drawMap(layout, look).shapes, { x: layout.box.x - box.x, y: layout.box.y - box.y }),
    layer('Credit', creditOn(box, captionOf(course, options), look.palette.softInk)),
  ];
  return onWhite({ ...size, shapes: [grouped(shapes, { scale: hexPx })] });
}

const TOKEN_PX = 280;

export const tokenImage = (seat: number): Picture => scaled(ballToken(seat), TOKEN_PX);
