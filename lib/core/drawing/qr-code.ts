import { encode } from 'uqr';
import { BLACK, WHITE } from './palette';
import { rectangle } from './paths';
import { type Picture, painted } from './shapes';

export interface Code {
  readonly link: string;
  /** Tells it from the others of a design; empty if it is alone. */
  readonly title: string;
}

/** The blank modules on each side. */
const BORDER = 4;

/** By version, from 1, with the least error correction (ISO/IEC 18004). */
const BYTES = [
  17, 32, 53, 78, 106, 134, 154, 192, 230, 271, 321, 367, 425, 458, 520, 586, 644, 718, 792, 858, 929, 1003, 1091, 1171,
  1273, 1367, 1465, 1528, 1628, 1732, 1840, 1952, 2068, 2188, 2303, 2431, 2563, 2699, 2809, 2953,
];

/** In bytes, for a code that is at most so many modules across with its border. */
export const roomInCode = (modules: number): number =>
  BYTES.findLast((_, index) => 21 + 4 * index + 2 * BORDER <= modules) ?? 0;

export const fitsCode = (text: string, modules: number): boolean =>
  new TextEncoder().encode(text).length <= roomInCode(modules);

/** Its unit is a module. */
export function drawQrCode(text: string): Picture {
  const { data, size } = encode(text, { ecc: 'L', boostEcc: true, border: BORDER });
  const path = data.flatMap((modules, y) =>
    [...modules.map(Number).join('').matchAll(/1+/g)].flatMap((run) =>
      rectangle({ x: run.index, y, width: run[0].length, height: 1 }),
    ),
  );
  const whole = { width: size, height: size };
  return {
    ...whole,
    shapes: [painted(rectangle({ x: 0, y: 0, ...whole }), { fill: WHITE }), painted(path, { fill: BLACK })],
  };
}
