/** Paints shapes on a browser's canvas. */
import { lettersOf } from '@/lib/core/drawing/bent-text';
import { cssFont } from '@/lib/core/drawing/font-faces';
import { WHITE } from '@/lib/core/drawing/palette';
import { ORIGIN } from '@/lib/core/drawing/paths';
import {
  baselineOf,
  type GroupShape,
  type ImageShape,
  type Path,
  type PathShape,
  type Shape,
  type TextShape,
} from '@/lib/core/drawing/shapes';
import type { Raster } from '@/lib/core/file/raster';
import { type Point, radians } from '@/lib/core/geometry/plane';
import { runsRightToLeft } from '@/lib/core/print/scripts';

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** A page and a worker each have their own way to fonts and pictures. */
export interface CanvasAssets {
  /** Returns the families that follow Noto Sans for a line. */
  familiesFor(line: string): string;
  /** Returns null for a picture that is damaged, or has not arrived yet. */
  imageOf(raster: Raster): CanvasImageSource | null;
}

/** Browsers round tiny font sizes, so text is set large and scaled down. */
const TEXT_PX = 64;

function trace(context: Context, path: Path, origins: readonly Point[] = [ORIGIN]): void {
  context.beginPath();
  for (const { x, y } of origins) {
    let start = ORIGIN;
    for (const each of path) {
      // With round caps this looks like `closePath`, for which Chromium goes over all of the path so far.
      if (each[0] === 'Z') context.lineTo(start.x, start.y);
      else if (each[0] === 'C')
        context.bezierCurveTo(x + each[1], y + each[2], x + each[3], y + each[4], x + each[5], y + each[6]);
      else if (each[0] === 'L') context.lineTo(x + each[1], y + each[2]);
      else {
        start = { x: x + each[1], y: y + each[2] };
        context.moveTo(start.x, start.y);
      }
    }
  }
}

/** A path of more segments is stroked in about half the time if its lines are taken one by one. */
const LONG_PATH = 5000;

function linesOf(path: Path): Path[] {
  const starts = [...path.keys()].filter((index) => path[index][0] === 'M');
  return starts.map((start, line) => path.slice(start, starts[line + 1]));
}

function paintPath(context: Context, { path, at, fill, stroke, width = 1, dash, opacity = 1 }: PathShape): void {
  context.globalAlpha *= opacity;
  if (fill) context.fillStyle = fill;
  if (stroke) Object.assign(context, { strokeStyle: stroke, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
  if (dash) context.setLineDash([...dash]);
  // Holes have to be filled with their outlines, and see-through lines would show where they overlap.
  const parts = path.length > LONG_PATH && !fill && opacity === 1 ? linesOf(path) : [path];
  for (const part of parts) {
    trace(context, part, at);
    if (fill) context.fill();
    if (stroke) context.stroke();
  }
}

function paintText(context: Context, shape: TextShape, assets: CanvasAssets): void {
  const { text, color, outline } = shape;
  const scale = shape.size / TEXT_PX;
  context.font = cssFont(shape.font ?? 'body', `${TEXT_PX}px`, assets.familiesFor(shape.line ?? text));
  if (shape.radius) {
    paintShapes(
      context,
      lettersOf(shape, (part) => context.measureText(part).width * scale),
      assets,
    );
    return;
  }
  context.translate(shape.x, baselineOf(shape));
  context.scale(scale, scale);
  context.direction = runsRightToLeft(text) ? 'rtl' : 'ltr';
  context.textAlign = shape.align ?? 'left';
  if (outline)
    Object.assign(context, { strokeStyle: color, lineWidth: outline / scale, lineJoin: 'round' }).strokeText(
      text,
      0,
      0,
    );
  else Object.assign(context, { fillStyle: color }).fillText(text, 0, 0);
}

function paintImage(context: Context, { raster, isGray, x, y, width, height }: ImageShape, assets: CanvasAssets): void {
  const image = assets.imageOf(raster);
  if (!image) return;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, x, y, width, height);
  if (isGray)
    Object.assign(context, { globalCompositeOperation: 'saturation', fillStyle: WHITE }).fillRect(x, y, width, height);
}

function paintGroup(
  context: Context,
  { shapes, x = 0, y = 0, turn = 0, scale = 1, isMirrored, clip, mask }: GroupShape,
  assets: CanvasAssets,
): void {
  context.translate(x, y);
  context.rotate(radians(turn));
  context.scale(isMirrored ? -scale : scale, scale);
  if (clip) {
    context.beginPath();
    context.rect(clip.x, clip.y, clip.width, clip.height);
    context.clip();
  }
  if (mask) {
    trace(context, mask);
    context.clip();
  }
  paintShapes(context, shapes, assets);
}

export function paintShapes(context: Context, shapes: readonly Shape[], assets: CanvasAssets): void {
  for (const shape of shapes) {
    context.save();
    if (shape.kind === 'path') paintPath(context, shape);
    else if (shape.kind === 'text') paintText(context, shape, assets);
    else if (shape.kind === 'image') paintImage(context, shape, assets);
    else paintGroup(context, shape, assets);
    context.restore();
  }
}
