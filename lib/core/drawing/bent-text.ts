import { polar } from '../geometry/plane';
import { graphemesOf } from '../print/line-breaks';
import { isSimpleScript } from '../print/scripts';
import { grouped, type Shape, type TextShape } from './shapes';

/** Letters that join up, or run from right to left, cannot be set one by one. Thai only stacks its marks. */
export const canBend = (text: string): boolean => isSimpleScript(text.replace(/\p{sc=Thai}/gu, ''));

/** Returns bent text as straight letters. Each back end has its own measure of their widths. */
export function lettersOf({ radius = Infinity, ...shape }: TextShape, widthOf: (text: string) => number): Shape[] {
  const whole = widthOf(shape.text);
  let before = '';
  return graphemesOf(shape.text).map((letter) => {
    before += letter;
    const turn = ((widthOf(before) - widthOf(letter) / 2 - whole / 2) / radius) * (180 / Math.PI);
    const { x, y } = polar(radius, turn);
    return grouped([{ ...shape, text: letter, line: shape.text, x: 0, y: 0 }], {
      x: shape.x + x,
      y: shape.y + radius + y,
      turn,
    });
  });
}
