/** Works out what shapes cover, once their clips and the page's edge are applied. */

import { memoize } from 'es-toolkit';
import { boxOfPath, mapPath, polylinesOf } from '../../../core/drawing/path-data';
import type { Path } from '../../../core/drawing/shapes';
import { common, joined, oddlyWound, stroked, without } from '../../../core/geometry/clipping';
import { dashesOf, lengthOfLine, type Polyline, trackOf } from '../../../core/geometry/lines';
import { sizeOf } from '../../../core/geometry/loops';
import { boxAround, encloses, inset, longerSideOf, times } from '../../../core/geometry/plane';
import type { Loop } from '../../../core/geometry/region';
import { sum } from '../../../core/numbers';
import type { Outline } from '../../board/outline';
import { type Counter, counterOf } from '../limits';
import type { Stroke, SvgClip, SvgShape } from '../read/drawing';
import { isAlike, outlineWith, TOLERANCE_MM } from './filled-shape';

/** Finer dashes than these are taken for a solid line. */
const LEAST_PERIOD_MM = 4;

/** A dash ends square to the last step of its line, so those steps have to be short. */
const DASH_TOLERANCE_MM = TOLERANCE_MM / 20;

/** A curve that runs far beyond the page is followed only to this share of its size. */
const FINEST_SHARE = 1e-7;

export const pointsIn = (loops: readonly Loop[]): number => sum(loops.map((loop) => loop.length));

/** Measures the shapes of one drawing in millimeters. */
export class Outliner {
  private readonly countPoints = counterOf('points along its curves');

  constructor(
    readonly mmAPixel: number,
    private readonly countWork: Counter,
  ) {}

  pathOf = ({ path }: SvgShape): Path => mapPath(path, (point) => times(point, this.mmAPixel));

  linesOf(path: Path, tolerance = TOLERANCE_MM): Polyline[] {
    const lines = polylinesOf(path, Math.max(tolerance, FINEST_SHARE * longerSideOf(boxOfPath(path))));
    this.countPoints(sum(lines.map(({ points }) => points.length)));
    return lines;
  }

  /** Returns what the fill of a shape covers. It keeps its curves unless it has to be cut. */
  fillOf(shape: SvgShape): Outline {
    const path = this.pathOf(shape);
    const drawn = this.linesOf(path).flatMap(({ points }) => (points.length > 2 ? [points] : []));
    const loops = joined(drawn);
    const odd = shape.isEvenOdd ? oddlyWound(drawn) : loops;
    // An area knows only SVG's usual rule for what is inside, and a loop that changes nothing would be reported.
    const isAsDrawn = odd.length >= drawn.length && sizeOf(loops) - sizeOf(odd) < TOLERANCE_MM;
    return this.clipped(outlineWith(odd, isAsDrawn ? path : undefined), shape.clips);
  }

  /** Returns what a stroke covers along a path. */
  strokeOf(path: Path, stroke: Stroke, clips: readonly SvgClip[]): Outline {
    const pen = { ...stroke, width: stroke.width * this.mmAPixel };
    const pattern = stroke.dashes.map((length) => length * this.mmAPixel);
    const dashed = (line: Polyline): Polyline[] => {
      this.countPoints((10 * pattern.length * lengthOfLine(trackOf(line))) / sum(pattern));
      return dashesOf(trackOf(line), pattern, stroke.dashOffset * this.mmAPixel).map((points) => ({
        points,
        isClosed: false,
      }));
    };
    const all =
      sum(pattern) < LEAST_PERIOD_MM ? this.linesOf(path) : this.linesOf(path, DASH_TOLERANCE_MM).flatMap(dashed);
    const lines = all.filter(({ points }) => pen.cap !== 'butt' || lengthOfLine(points) > TOLERANCE_MM);
    for (const { points } of lines) {
      // The more often a pen goes over the same ground, the longer each of its points takes.
      const ground = inset(boxAround(points), -pen.width / 2);
      this.countWork(
        2 * points.length * Math.max(1, (lengthOfLine(points) * pen.width) / (ground.width * ground.height)),
      );
    }
    return this.clipped(outlineWith(joined(lines.flatMap((line) => stroked(line, pen)))), clips);
  }

  /** Canva draws a circle as a square in a round clip, so the outcome may have the curves of the clip. */
  clipped(outline: Outline, clips: readonly SvgClip[]): Outline {
    return clips.map(this.windowOf).reduce((whole, window) => {
      const loops = this.within(window, whole.loops);
      if (loops === whole.loops) return whole;
      const cut = outlineWith(loops);
      return [whole, window].find((each) => isAlike(each, cut, TOLERANCE_MM)) ?? cut;
    }, outline);
  }

  clippedLoops = (loops: readonly Loop[], clips: readonly SvgClip[]): readonly Loop[] =>
    clips.map(this.windowOf).reduce((rest, window) => this.within(window, rest), loops);

  private within({ loops: window, box }: Outline, loops: readonly Loop[]): readonly Loop[] {
    const isRectangle = pointsIn(window) === 4 && sizeOf(window) > box.width * box.height - TOLERANCE_MM;
    if (isRectangle && encloses(inset(box, -4 * TOLERANCE_MM), boxAround(loops.flat()))) return loops;
    this.countWork(pointsIn(window) + pointsIn(loops));
    return common(loops, window);
  }

  /** Returns the part of the plane where a clip lets a drawing show. */
  private readonly windowOf: (clip: SvgClip) => Outline = memoize((clip: SvgClip) => {
    const parts = clip.flatMap(({ shape, hides }) => {
      const band = shape.stroke && this.strokeOf(this.pathOf(shape), shape.stroke, shape.clips);
      return [shape.fill && this.fillOf(shape), band].flatMap((outline) => (outline ? { outline, hides } : []));
    });
    if (parts.length === 1 && !parts[0].hides) return parts[0].outline;
    return outlineWith(
      parts.reduce<Loop[]>((window, { outline, hides }) => {
        this.countWork(pointsIn(window));
        return (hides ? without : joined)(window, outline.loops);
      }, []),
    );
  });
}
