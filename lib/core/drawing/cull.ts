import { type Box, inBox, inset, type Point, plus, times, turned } from '../geometry/plane';
import type { Shape } from './shapes';

/** A view says where a point of some shapes comes to lie, and how long one of their units is there. */
interface View {
  readonly place: (point: Point) => Point;
  readonly unit: number;
}

/** No letter is wider than its size, and no stamp larger than a unit. */
function visible(shapes: readonly Shape[], box: Box, { place, unit }: View): Shape[] {
  return shapes.flatMap((shape): Shape | [] => {
    const isNear = (point: Point, reach: number): boolean => inBox(inset(box, -reach * unit), place(point));
    if (shape.kind === 'path') return shape.at ? { ...shape, at: shape.at.filter((at) => isNear(at, 1)) } : shape;
    if (shape.kind === 'image') return shape;
    if (shape.kind === 'text') {
      if (shape.radius) return isNear(shape, shape.text.length * shape.size) ? shape : [];
      const length = shape.text.length * shape.size * (shape.align === 'right' ? -1 : 1);
      const from = shape.x - (shape.align === 'center' ? length / 2 : 0);
      const samples = Array.from(
        { length: shape.text.length + 1 },
        (_, index) => from + (length * index) / shape.text.length,
      );
      return samples.some((x) => isNear({ x, y: shape.y }, shape.size)) ? shape : [];
    }
    const { x = 0, y = 0, turn = 0, scale = 1, fillIn } = shape;
    const inner = (point: Point): Point => place(plus({ x, y }, turned(times(point, scale), turn)));
    const within = (some: readonly Shape[]): Shape[] => visible(some, box, { place: inner, unit: unit * scale });
    return { ...shape, shapes: within(shape.shapes), fillIn: fillIn && ((names) => within(fillIn(names))) };
  });
}

/** Leaves out the text and symbols that a clip to the box would hide, so that a file holds none that nobody sees. */
export const culled = (shapes: readonly Shape[], box: Box): Shape[] =>
  visible(shapes, box, { place: (point) => point, unit: 1 });
