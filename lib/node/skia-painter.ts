/** Paints shapes with Skia, which is what Chrome's canvas paints with. */
import type { Canvas, CanvasKit, Paint as SkiaPaint, Path as SkiaPath } from 'canvaskit-wasm';
import { memoize } from 'es-toolkit';
import { WHITE } from '../core/drawing/palette';
import { ORIGIN } from '../core/drawing/paths';
import type { GroupShape, ImageShape, Path, PathShape, Shape } from '../core/drawing/shapes';
import { bytesOf, type Raster } from '../core/file/raster';

/** All text has to be outlines by now. What Skia allocates is freed only with the process, which paints one picture. */
export class SkiaPainter {
  constructor(
    private readonly kit: CanvasKit,
    private readonly canvas: Canvas,
    private readonly afterEachLeaf: () => void,
  ) {}

  paint(shapes: readonly Shape[]): void {
    for (const shape of shapes) {
      if (shape.kind === 'path') this.path(shape);
      else if (shape.kind === 'image') this.image(shape);
      else if (shape.kind === 'group') this.group(shape);
      else throw new Error(`The text "${shape.text}" has not been turned into outlines.`);
      if (shape.kind !== 'group') this.afterEachLeaf();
    }
  }

  private readonly outlineOf = memoize((path: Path): SkiaPath => {
    const { MOVE_VERB: M, LINE_VERB: L, CUBIC_VERB: C, CLOSE_VERB: Z, Path } = this.kit;
    const verbs = { M, L, C, Z };
    return Path.MakeFromCmds(path.flatMap(([command, ...numbers]) => [verbs[command], ...numbers])) as SkiaPath;
  });

  /** A damaged picture is null. */
  private readonly decoded = memoize((raster: Raster) => this.kit.MakeImageFromEncoded(bytesOf(raster)));

  private brush(color: string, opacity = 1): SkiaPaint {
    const brush = new this.kit.Paint();
    brush.setAntiAlias(true);
    brush.setColor(this.kit.parseColorString(color));
    brush.setAlphaf(opacity);
    return brush;
  }

  private pen(color: string, { width = 1, dash, opacity }: PathShape): SkiaPaint {
    const { PaintStyle, PathEffect, StrokeCap, StrokeJoin } = this.kit;
    const pen = this.brush(color, opacity);
    pen.setStyle(PaintStyle.Stroke);
    pen.setStrokeWidth(width);
    pen.setStrokeCap(StrokeCap.Round);
    pen.setStrokeJoin(StrokeJoin.Round);
    if (dash) pen.setPathEffect(PathEffect.MakeDash([...dash]));
    return pen;
  }

  private path(shape: PathShape): void {
    const { path, at = [ORIGIN], fill, stroke, opacity } = shape;
    if (path.length === 0) return;
    const outline = this.outlineOf(path);
    const paints = [...(fill ? [this.brush(fill, opacity)] : []), ...(stroke ? [this.pen(stroke, shape)] : [])];
    for (const { x, y } of at) {
      this.canvas.save();
      this.canvas.translate(x, y);
      for (const paint of paints) this.canvas.drawPath(outline, paint);
      this.canvas.restore();
    }
  }

  private image({ raster, isGray, x, y, width, height }: ImageShape): void {
    const { BlendMode, FilterMode, MipmapMode, XYWHRect } = this.kit;
    const image = this.decoded(raster);
    if (!image) return;
    const [whole, box] = [XYWHRect(0, 0, image.width(), image.height()), XYWHRect(x, y, width, height)];
    this.canvas.drawImageRectOptions(image, whole, box, FilterMode.Linear, MipmapMode.Linear);
    if (!isGray) return;
    const bleach = this.brush(WHITE);
    bleach.setBlendMode(BlendMode.Saturation);
    this.canvas.drawRect(box, bleach);
  }

  private group({ shapes, x = 0, y = 0, turn = 0, scale = 1, isMirrored, clip, mask }: GroupShape): void {
    const { canvas, kit } = this;
    canvas.save();
    canvas.translate(x, y);
    canvas.rotate(turn, 0, 0);
    canvas.scale(isMirrored ? -scale : scale, scale);
    if (clip) canvas.clipRect(kit.XYWHRect(clip.x, clip.y, clip.width, clip.height), kit.ClipOp.Intersect, true);
    if (mask) canvas.clipPath(this.outlineOf(mask), kit.ClipOp.Intersect, true);
    this.paint(shapes);
    canvas.restore();
  }
}
