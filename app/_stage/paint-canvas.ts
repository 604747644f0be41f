/** The canvas back end. */
import { ORIGIN } from '@/lib/core/drawing/paths';
import {
  baselineOf,
  FONT_FACES,
  type GroupShape,
  type Path,
  type PathShape,
  type Shape,
  type TextShape,
} from '@/lib/core/drawing/shapes';
import { type Point, radians } from '@/lib/core/geometry/plane';

/** Browsers round tiny font sizes, so text is set large and scaled down. */
const TEXT_PX = 64;

function trace(context: CanvasRenderingContext2D, path: Path, origins: readonly Point[] = [ORIGIN]): void {
  context.beginPath();
  for (const { x, y } of origins) {
    for (const each of path) {
      if (each[0] === 'Z') context.closePath();
      else if (each[0] === 'C')
        context.bezierCurveTo(x + each[1], y + each[2], x + each[3], y + each[4], x + each[5], y + each[6]);
      else if (each[0] === 'M') context.moveTo(x + each[1], y + each[2]);
      else context.lineTo(x + each[1], y + each[2]);
    }
  }
}

function paintPath(
  context: CanvasRenderingContext2D,
  { path, at, fill, stroke, width = 1, dash, opacity = 1 }: PathShape,
): void {
  trace(context, path, at);
  context.globalAlpha *= opacity;
  if (fill) {
    context.fillStyle = fill;
    context.fill();
  }
  if (stroke) {
    Object.assign(context, { strokeStyle: stroke, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
    if (dash) context.setLineDash([...dash]);
    context.stroke();
  }
}

function paintText(context: CanvasRenderingContext2D, shape: TextShape): void {
  const { family, weight } = FONT_FACES[shape.font ?? 'body'];
  context.translate(shape.x, baselineOf(shape));
  context.scale(shape.size / TEXT_PX, shape.size / TEXT_PX);
  Object.assign(context, {
    font: `${weight} ${TEXT_PX}px "${family}", sans-serif`,
    textAlign: shape.align ?? 'left',
    fillStyle: shape.color,
  });
  context.fillText(shape.text, 0, 0);
}

function paintGroup(
  context: CanvasRenderingContext2D,
  { shapes, x = 0, y = 0, turn = 0, scale = 1, clip, mask }: GroupShape,
): void {
  context.translate(x, y);
  context.rotate(radians(turn));
  context.scale(scale, scale);
  if (clip) {
    context.beginPath();
    context.rect(clip.x, clip.y, clip.width, clip.height);
    context.clip();
  }
  if (mask) {
    trace(context, mask);
    context.clip();
  }
  paintShapes(context, shapes);
}

export function paintShapes(context: CanvasRenderingContext2D, shapes: readonly Shape[]): void {
  for (const shape of shapes) {
    context.save();
    if (shape.kind === 'path') paintPath(context, shape);
    else if (shape.kind === 'text') paintText(context, shape);
    else paintGroup(context, shape);
    context.restore();
  }
}

/** A canvas does not redraw when a font arrives, so it has to wait for them. */
export const loadCanvasFonts = (): Promise<unknown> =>
  Promise.allSettled(
    [FONT_FACES.body, FONT_FACES.bold].map(({ family, weight }) => document.fonts.load(`${weight} 1em "${family}"`)),
  );
