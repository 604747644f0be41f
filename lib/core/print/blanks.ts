/** The places on a page that differ from one named set to the next. All the rest is laid out and written once. */
import type { GroupShape, Picture, Shape } from '../drawing/shapes';
import type { Size } from '../geometry/plane';
import type { Names, PrintContext } from './page';

/** Keeps room of a known size for what depends on the names. Without named sets, that is drawn at once for nobody. */
export function blank(
  { sets }: PrintContext,
  { width, height }: Size,
  fillIn: (names: Names) => readonly Shape[],
): Picture {
  return { width, height, shapes: sets ? [{ kind: 'group', shapes: [], fillIn }] : fillIn([]) };
}

/** Keeps as much room as the largest picture of any set takes. */
export function fittedBlank(context: PrintContext, draw: (names: Names) => Picture): Picture {
  if (!context.sets) return draw([]);
  const pictures = context.sets.map(draw);
  const [width, height] = (['width', 'height'] as const).map((side) => Math.max(...pictures.map((each) => each[side])));
  return blank(context, { width, height }, (names) => draw(names).shapes);
}

/** Returns only the blanks among some shapes, each in the groups that place it. */
export const blanksIn = (shapes: readonly Shape[]): GroupShape[] =>
  shapes.flatMap((shape) => {
    if (shape.kind !== 'group') return [];
    const inner = blanksIn(shape.shapes);
    return shape.fillIn || inner.length > 0 ? { ...shape, shapes: inner } : [];
  });

export const filledIn = (shapes: readonly Shape[], names: Names): Shape[] =>
  shapes.map((shape) =>
    shape.kind === 'group' ? { ...shape, shapes: shape.fillIn?.(names) ?? filledIn(shape.shapes, names) } : shape,
  );
