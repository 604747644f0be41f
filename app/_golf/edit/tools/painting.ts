import { Brush, Eraser, Lasso, Minus, PaintBucket, Pipette, Stamp, Triangle } from 'lucide-react';
import { haloed } from '@/app/_canvas/marks';
import type { Pointer } from '@/app/_canvas/pointer-input';
import { polygon, polyline } from '@/lib/core/drawing/paths';
import type { Shape } from '@/lib/core/drawing/shapes';
import { between, gap, type Point } from '@/lib/core/geometry/plane';
import { line } from '@/lib/core/hex/figures';
import { centerOf, cornerOf, hexUnder, wedgeUnder } from '@/lib/core/hex/positions';
import { evenSteps } from '@/lib/core/numbers';
import { type Sheet, tileAt } from '@/lib/golf/course/course';
import { changedHexes, eraseGround, paintTerrain, paintWedge } from '@/lib/golf/edit/paint';
import { paintOutline } from '@/lib/golf/edit/paint-shapes';
import { sameTerrainAround } from '@/lib/golf/edit/picking';
import { smoothed } from '@/lib/golf/edit/reshape/outline';
import { placeStamp } from '@/lib/golf/edit/stamps';
import { highlight } from '../../highlight';
import { brushOutline, stroke, underBrush } from './stroke';
import { always, type GolfContext, type GolfEffect, type GolfTool } from './tool';

export const brush: GolfTool = {
  id: 'brush',
  label: 'Brush',
  key: 'b',
  icon: Brush,
  hint: 'Drag to paint. Alt+click picks up a terrain.',
  options: ['terrain', 'size'],
  begin: (context, start) =>
    stroke(context, start, (sheet, hexes) => paintTerrain(sheet, hexes, context.state.terrain)),
  hover: brushOutline,
};

/** Points of an outline are this far apart, and so many passes iron out a shaky hand. */
const OUTLINE_SPACING = 0.4;
const OUTLINE_PASSES = 4;

export const outline: GolfTool = {
  id: 'outline',
  label: 'Draw a patch',
  key: 'o',
  icon: Lasso,
  hint: 'Draw the outline of a bunker, a pond, a wood or a coast, and it is filled.',
  options: ['terrain'],
  begin({ sheet, state }, start) {
    const points: Point[] = [start];
    const remark = 'Draw all the way around the patch.';
    let effect: GolfEffect = { remark };
    return {
      drag(at) {
        const last = points[points.length - 1];
        const steps = Math.floor(gap(last, at) / OUTLINE_SPACING);
        if (steps === 0) return effect;
        points.push(
          ...evenSteps(0, 1, steps)
            .slice(1)
            .map((share) => between(last, at, share)),
        );
        const document = paintOutline(sheet, smoothed(points, OUTLINE_PASSES), state.terrain);
        const guide = haloed(polyline(points), undefined, 0.05);
        effect = document === sheet ? { guide, remark } : { guide, document };
        return effect;
      },
    };
  },
};

const WEDGE_SAMPLES_PER_HEX = 12;

function wedgeOutline(_context: GolfContext, at: Pointer): Shape[] {
  const [hex, side] = [hexUnder(at), wedgeUnder(at)];
  return haloed(polygon([centerOf(hex), cornerOf(hex, side), cornerOf(hex, side + 1)]), undefined, 0.04);
}

export const wedge: GolfTool = {
  id: 'wedge',
  label: 'Wedge brush',
  key: 'w',
  icon: Triangle,
  hint: 'Paints sixths of a hex. The largest part counts, or the easiest in an easy game and the hardest in a hard one.',
  options: ['terrain'],
  begin(context, start) {
    let { sheet } = context;
    let last = start;
    return {
      drag(at) {
        const samples = Math.max(1, Math.ceil(gap(last, at) * WEDGE_SAMPLES_PER_HEX));
        for (let sample = 1; sample <= samples; sample++) {
          const point = between(last, at, sample / samples);
          sheet = paintWedge(sheet, hexUnder(point), wedgeUnder(point), context.state.terrain);
        }
        last = at;
        return { document: sheet, guide: wedgeOutline(context, at) };
      },
    };
  },
  hover: wedgeOutline,
};

export const straightLine: GolfTool = {
  id: 'line',
  label: 'Line',
  key: 'l',
  icon: Minus,
  hint: 'Drag from one end to the other.',
  options: ['terrain', 'size'],
  begin: (context, start) => ({
    drag(at) {
      const hexes = line(hexUnder(start), hexUnder(at)).flatMap((hex) => underBrush(context, hex));
      return { document: paintTerrain(context.sheet, hexes, context.state.terrain) };
    },
  }),
  hover: brushOutline,
};

export const fill: GolfTool = {
  id: 'fill',
  label: 'Fill',
  key: 'g',
  icon: PaintBucket,
  hint: 'Click a stretch of one terrain, or the selection, to repaint all of it.',
  options: ['terrain'],
  begin({ sheet, state }, start) {
    const hex = hexUnder(start);
    const hexes = state.selection?.hexes.has(hex) ? state.selection.hexes : sameTerrainAround(sheet, hex);
    return always({ document: paintTerrain(sheet, hexes, state.terrain) });
  },
};

const stamped = ({ sheet, state }: GolfContext, at: Pointer): Sheet =>
  placeStamp(sheet, state.stamp, hexUnder(at), state.facing);

export const stamp: GolfTool = {
  id: 'stamp',
  label: 'Stamp',
  key: 's',
  icon: Stamp,
  hint: 'Click to place it. R turns it.',
  options: ['stamp', 'facing'],
  begin: (context) => ({ drag: (at) => ({ document: stamped(context, at) }) }),
  hover: (context, at) => highlight(changedHexes(context.sheet, stamped(context, at))),
};

export const eraser: GolfTool = {
  id: 'eraser',
  label: 'Eraser',
  key: 'e',
  icon: Eraser,
  hint: 'Drag to turn ground back into flat rough.',
  options: ['size'],
  begin: (context, start) => stroke(context, start, eraseGround),
  hover: brushOutline,
};

export const eyedropper: GolfTool = {
  id: 'eyedropper',
  label: 'Eyedropper',
  key: 'i',
  icon: Pipette,
  hint: 'Click a terrain to paint with it.',
  options: ['terrain'],
  begin: ({ sheet, state }) => ({
    drag(at) {
      const terrain = tileAt(sheet, hexUnder(at))?.wedges[wedgeUnder(at)] ?? state.terrain;
      return { state: { terrain, tool: state.tool === 'eyedropper' ? 'brush' : state.tool } };
    },
  }),
  hover: wedgeOutline,
};
