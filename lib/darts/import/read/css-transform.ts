/** Turns a transform of CSS into a matrix. It differs from that of SVG in its units, its origin and a few names. */

import { compose, identity, type Matrix, rotateDEG, scale, translate } from 'transformation-matrix';
import { type Box, radians } from '../../../core/geometry/plane';
import type { CssTransform } from '../prepare/element-info';
import { pixelsIn } from '../prepare/page';

const DEGREES_IN = new Map([
  ['rad', 180 / Math.PI],
  ['grad', 0.9],
  ['turn', 360],
]);

const PLACES = new Map(Object.entries({ left: '0%', top: '0%', center: '50%', right: '100%', bottom: '100%' }));

const degreesIn = (angle = '0'): number =>
  Number.parseFloat(angle) * (DEGREES_IN.get(angle.replace(/^[\d.e+-]+/, '')) ?? 1);

const slopeOf = (angle?: string): number => Math.tan(radians(degreesIn(angle)));

const factorIn = (factor: string): number => pixelsIn(factor, 1);

function matrixOfFunction(name: string, values: readonly string[], { width, height }: Box): Matrix {
  const [first = '0', second, third] = values;
  switch (name.toLowerCase().replace(/3d$/, '')) {
    case 'translate':
      return translate(pixelsIn(first, width), pixelsIn(second ?? '0', height));
    case 'translatex':
      return translate(pixelsIn(first, width), 0);
    case 'translatey':
      return translate(0, pixelsIn(first, height));
    case 'scale':
      return scale(factorIn(first), factorIn(second ?? first));
    case 'scalex':
      return scale(factorIn(first), 1);
    case 'scaley':
      return scale(1, factorIn(first));
    case 'rotate':
    case 'rotatez':
      return rotateDEG(degreesIn(first), Number(second ?? 0), Number(third ?? 0));
    case 'skew':
    case 'skewx':
      return { ...identity(), c: slopeOf(first), b: slopeOf(second) };
    case 'skewy':
      return { ...identity(), b: slopeOf(first) };
    case 'matrix': {
      const [a, b, c, d, e, f] = values.map(Number);
      return values.length === 6 ? { a, b, c, d, e, f } : identity();
    }
    default:
      return identity();
  }
}

/** `box` is what the origin and percentages are measured on. */
export function matrixOfCss({ functions, origin }: CssTransform, box: Box): Matrix {
  const [first, second = 'center'] = origin.split(/\s+/);
  const isSwapped = /top|bottom/.test(first) || /left|right/.test(second);
  const [across, down] = (isSwapped ? [second, first] : [first, second]).map((each) => PLACES.get(each) ?? each);
  const [x, y] = [box.x + pixelsIn(across, box.width), box.y + pixelsIn(down, box.height)];
  const steps = [...functions.matchAll(/\b(\w{1,12})\s?\(([^()]*)\)/g)].map(([, name, values]) =>
    matrixOfFunction(name, values.trim().split(/[\s,]+/), box),
  );
  return [...steps, translate(-x, -y)].reduce((all, step) => compose(all, step), translate(x, y));
}
