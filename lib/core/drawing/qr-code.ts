import { encodeQR } from 'qr';
import { BLACK, WHITE } from './palette';
import { rectangle } from './paths';
import { type Picture, painted } from './shapes';

export interface Code {
  readonly link: string;
  /** Tells it from the others of a design; empty if it is alone. */
  readonly title: string;
}

const BORDER = 4;

/** Each version of a QR code, from 1, holds this many bytes with the least error correction (ISO/IEC 18004). */
const BYTES = [
  17, 32, 53, 78, 106, 134, 154, 192, 230, 271, 321, 367, 425, 458, 520, 586, 644, 718, 792, 858, 929, 1003, 1091, 1171,
  1273, 1367, 1465, 1528, 1628, 1732, 1840, 1952, 2068, 2188, 2303, 2431, 2563, 2699, 2809, 2953,
];

/** Returns the number of modules across a code and its border. */
const widthOf = (version: number): number => 17 + 4 * version + 2 * BORDER;

/** Returns the number of bytes that fit in a code which is at most so many modules across. */
export const roomInCode = (modules: number): number => BYTES.findLast((_, index) => widthOf(index + 1) <= modules) ?? 0;

export const fitsCode = (text: string, modules: number): boolean =>
  new TextEncoder().encode(text).length <= roomInCode(modules);

/** Returns the smallest code that holds a text, with as much error correction as that size has room for. */
function modulesOf(text: string): boolean[][] {
  const weakest = encodeQR(text, 'raw', { ecc: 'low', border: BORDER });
  const version = (weakest.length - widthOf(0)) / 4;
  for (const ecc of ['high', 'quartile', 'medium'] as const) {
    try {
      return encodeQR(text, 'raw', { ecc, version, border: BORDER });
    } catch {
      // The text does not fit at this level.
    }
  }
  return weakest;
}

/** The picture's unit is a module. */
export function drawQrCode(text: string): Picture {
  const rows = modulesOf(text);
  const path = rows.flatMap((modules, y) =>
    [...modules.map(Number).join('').matchAll(/1+/g)].flatMap((run) =>
      rectangle({ x: run.index, y, width: run[0].length, height: 1 }),
    ),
  );
  const whole = { width: rows.length, height: rows.length };
  return {
    ...whole,
    shapes: [painted(rectangle({ x: 0, y: 0, ...whole }), { fill: WHITE }), painted(path, { fill: BLACK })],
  };
}
