import { Route } from 'lucide-react';
import { haloed } from '@/app/_canvas/marks';
import { polyline } from '@/lib/core/drawing/paths';
import { gap, type Point } from '@/lib/core/geometry/plane';
import { contains } from '@/lib/core/hex/grid';
import type { Hex } from '@/lib/core/hex/hex';
import { centerOf, hexUnder } from '@/lib/core/hex/positions';
import { type Owner, type Sheet, teesAndCupOf } from '@/lib/golf/course/course';
import { addHole, roomForHoles } from '@/lib/golf/edit/holes';
import { layHole, SHORTEST_HOLE } from '@/lib/golf/edit/lay-hole';
import { tidied } from '@/lib/golf/edit/tidy';
import { dropped } from '../reshape/gestures';
import { holeAt } from '../reshape/held';
import { heldHandles, heldMarks } from '../reshape/take';
import { always, type GolfContext, type GolfEffect, type GolfGesture, type GolfTool } from './tool';

/** Points of the line are this far apart, which irons out a shaky hand. */
const SPACING = 2.5;

/** A press this near to a tee means that tee. */
const TEE_REACH = 0.8;

/** Returns the current hole if it is still empty, or else the first empty one, or else -1. */
function emptyHoleOn({ holes }: Sheet, current: Owner): number {
  const empty = [...holes.keys()].filter((index) => teesAndCupOf(holes[index]).length === 0);
  return empty.find((index) => index === current) ?? empty[0] ?? -1;
}

/** Drawing again from a hole's tee replaces that hole. Returns the sheet to draw on, and the index of the hole. */
function placeFor(context: GolfContext, start: Point): readonly [Sheet, number] | null {
  const { course, sheet, state } = context;
  const again = sheet.holes.findIndex(({ tees }) => tees.some((tee) => gap(centerOf(tee), start) < TEE_REACH));
  if (again >= 0) {
    const { tiles } = holeAt(context, again)?.land ?? sheet;
    return [{ ...sheet, tiles }, again];
  }
  const empty = emptyHoleOn(sheet, state.owner);
  if (empty >= 0) return [sheet, empty];
  return roomForHoles(course, state.sheetIndex) > 0 ? [addHole(sheet), sheet.holes.length] : null;
}

const TOO_SHORT = 'Drag all the way from the tee to the green.';

function drawHole(context: GolfContext, start: Point): GolfGesture {
  const { course, sheet } = context;
  const place = placeFor(context, start);
  if (!place) return always({ remark: 'There is no room for another hole on this sheet.' });
  const [base, owner] = place;
  const points: Point[] = [];
  let effect: GolfEffect = { remark: TOO_SHORT };
  let lastHex: Hex | null = null;
  return {
    drag(at) {
      const hex = hexUnder(at);
      if (hex === lastHex || !contains(sheet, hex)) return effect;
      lastHex = hex;
      const end = centerOf(hex);
      const line = [...points, end];
      if (points.length === 0 || gap(points[points.length - 1], end) >= SPACING) points.push(end);
      const guide = haloed(polyline(line), undefined, 0.08, [0.3, 0.3]);
      const drag = { before: course, at, land: base, holeIndex: owner };
      effect =
        gap(line[0], end) >= SHORTEST_HOLE
          ? { document: layHole(base, owner, line), state: { owner, held: null, drag }, guide }
          : { guide, state: { owner: context.state.owner, held: null, drag: null }, remark: TOO_SHORT };
      return effect;
    },
    finish: (last) =>
      last.document ? { document: tidied(sheet, last.document), state: { ...dropped(last), held: 'hole' } } : last,
  };
}

export const fairway: GolfTool = {
  id: 'fairway',
  label: 'Draw a hole',
  key: 'f',
  icon: Route,
  hint: 'Drag from the tee to the green. Bend the line for a dogleg.',
  options: [],
  keepsAreas: true,
  // The new hole can be adjusted at once, except by its tee, from which it is drawn anew.
  handles: (context) => heldHandles(context).slice(1),
  marks: heldMarks,
  begin: drawHole,
};
