import { Bitmap, PIECE_SIZE } from '@/app/_canvas/bitmap';
import { type CameraState, visibleBox } from '@/app/_canvas/camera';
import { WHITE } from '@/lib/core/drawing/palette';
import { rectangle } from '@/lib/core/drawing/paths';
import { painted, type Shape } from '@/lib/core/drawing/shapes';
import { type Box, inset, longerSideOf } from '@/lib/core/geometry/plane';
import { type Block, blockAround, firstAndLastOf } from '@/lib/core/hex/grid';
import { blockUnder, boxOfBlock } from '@/lib/core/hex/positions';
import type { Sheet } from '@/lib/golf/course/course';
import { drawEdgeOfPlay, drawLabels, framedBox } from '@/lib/golf/drawing/frame';
import { drawPartOfGround, type GroundOptions } from '@/lib/golf/drawing/ground';
import type { MapPalette } from '@/lib/golf/drawing/palette';
import { LINE_REACH } from '@/lib/golf/drawing/regions/regions';
import { changedHexes, sameGround } from '@/lib/golf/edit/paint';

const OVERVIEW_PX = 1400;
const MOST_OVERVIEW_SCALE = 24;
const FRAME_BUDGET_MS = 10;
/** Under a drag, a frame paints one piece. At its end all of them have to be there at once, or the dragged thing would blink. */
const COVERED_BUDGET_MS = 2;
const UNCOVERED_BUDGET_MS = 120;
const SETTLE_MS = 90;
const BRUSH_REST_MS = 250;

/** An edit changes the ground this far around the hexes that it touches. Beyond that, lines only shift a little. */
const SPILL = 0.8;

const paperOf = (sheet: Sheet): Box => inset(framedBox(sheet), -0.2);

export const drawPaper = (sheet: Sheet): Shape => painted(rectangle(paperOf(sheet), 0.3), { fill: WHITE });

export interface GroundLook extends Pick<GroundOptions, 'palette' | 'difficulty' | 'reveals'> {
  /** Leaves out paper and rough, so that a picture shows from underneath. */
  readonly isSeeThrough?: boolean;
}

const withoutRough = (palette: MapPalette): MapPalette => ({
  ...palette,
  terrain: { ...palette.terrain, rough: { ...palette.terrain.rough, tint: undefined } },
});

/**
 * Keeps the ground of a sheet as two bitmaps: a coarse one of all of it, and a sharp one of what is in
 * view. A brush step is only previewed on the screen, and pan and zoom only move bitmaps, until they
 * come to rest. So neither costs more on a larger sheet.
 */
export class GroundCache {
  private readonly overview: Bitmap;
  private sharp: { readonly bitmap: Bitmap; readonly view: CameraState } | null = null;
  private upcoming: GroundCache['sharp'] = null;
  private view: CameraState | null = null;
  private viewSince = 0;
  private wasCovered = false;
  private editedAt = -Infinity;
  /** This block surrounds all that was edited since the brush last rested. */
  private unsettled: Block | null = null;
  /** The target shows this sharp bitmap and nothing else. */
  private shown: Bitmap | null = null;

  constructor(
    private sheet: Sheet,
    private readonly look: GroundLook,
  ) {
    const paper = paperOf(sheet);
    const scale = Math.min(MOST_OVERVIEW_SCALE, OVERVIEW_PX / longerSideOf(paper));
    this.overview = new Bitmap(paper, scale, (box) => this.shapesIn(box, { plain: true }));
  }

  /**
   * Draws what it has, and returns in how many milliseconds to call again, or null if all is done.
   * The sheet must keep its size, and nothing else may draw on the target or clear it.
   */
  draw(
    target: CanvasRenderingContext2D,
    sheet: Sheet,
    view: CameraState,
    pixelRatio: number,
    isCovered: boolean,
  ): number | null {
    const now = performance.now();
    const budget = isCovered ? COVERED_BUDGET_MS : this.wasCovered ? UNCOVERED_BUDGET_MS : FRAME_BUDGET_MS;
    this.wasCovered = isCovered;
    if (view !== this.view) {
      this.viewSince = this.view ? now : -Infinity;
      this.view = view;
      this.upcoming?.bitmap.dispose();
      this.upcoming = null;
    }
    if (this.sharp?.view !== view && now - this.viewSince > SETTLE_MS) {
      this.upcoming ??= {
        view,
        bitmap: new Bitmap(visibleBox(view), view.scale * pixelRatio, (box) => this.shapesIn(box)),
      };
    }
    this.takeEdit(target, sheet, now);
    // While the view rests no bitmap is drawn anew, so they can catch up when the brush rests too.
    const canWait = this.sharp?.view === view && (isCovered || now - this.editedAt < BRUSH_REST_MS);
    if (this.unsettled && !canWait) {
      this.invalidate(inset(boxOfBlock(this.unsettled), -LINE_REACH));
      this.unsettled = null;
    }
    for (const bitmap of [this.sharp?.bitmap, canWait ? null : this.overview, this.upcoming?.bitmap])
      bitmap?.repaint(now + budget);
    if (this.upcoming?.bitmap.isComplete) {
      this.sharp?.bitmap.dispose();
      [this.sharp, this.upcoming] = [this.upcoming, null];
    }
    const current = this.sharp?.view === view ? this.sharp.bitmap : null;
    this.show(target, current);
    if (!current?.isComplete) return 0;
    if (this.overview.isComplete && !this.unsettled) return null;
    return canWait ? BRUSH_REST_MS : 0;
  }

  dispose(): void {
    for (const bitmap of [this.overview, this.sharp?.bitmap, this.upcoming?.bitmap]) bitmap?.dispose();
  }

  private takeEdit(target: CanvasRenderingContext2D, sheet: Sheet, now: number): void {
    const changed = changedHexes(this.sheet, sheet, this.look.reveals === 'areas' ? undefined : sameGround);
    this.sheet = sheet;
    if (changed.length === 0) return;
    this.editedAt = now;
    this.unsettled = blockAround([...changed, ...(this.unsettled ? firstAndLastOf(this.unsettled) : [])]);
    const part = inset(boxOfBlock(blockAround(changed)), -SPILL);
    if (this.shown && longerSideOf(part) <= PIECE_SIZE) this.shown.previewOnto(target, part);
    else this.invalidate(part);
  }

  private invalidate(box: Box): void {
    for (const bitmap of [this.overview, this.sharp?.bitmap, this.upcoming?.bitmap]) bitmap?.invalidate(box);
  }

  /** `current` is the sharp bitmap, if it was painted for the present view. */
  private show(target: CanvasRenderingContext2D, current: Bitmap | null): void {
    if (current && current === this.shown) {
      current.patchOnto(target);
      return;
    }
    this.shown = current;
    target.save();
    target.resetTransform();
    target.clearRect(0, 0, target.canvas.width, target.canvas.height);
    target.restore();
    if (!current) this.overview.drawOnto(target);
    this.sharp?.bitmap.drawOnto(target);
  }

  private shapesIn(box: Box, { plain = false } = {}): Shape[] {
    const { sheet } = this;
    const { isSeeThrough } = this.look;
    const palette = isSeeThrough ? withoutRough(this.look.palette) : this.look.palette;
    const block = blockUnder(box, sheet);
    const touchesEdge =
      block.col === 0 ||
      block.row === 0 ||
      block.col + block.cols >= sheet.cols ||
      block.row + block.rows >= sheet.rows;
    return [
      ...(isSeeThrough ? [] : [drawPaper(sheet)]),
      ...drawPartOfGround(sheet, block, { ...this.look, palette, plain }),
      ...(touchesEdge
        ? [drawEdgeOfPlay(sheet, block, palette), ...(plain ? [] : drawLabels(sheet, palette, block))]
        : []),
    ];
  }
}
