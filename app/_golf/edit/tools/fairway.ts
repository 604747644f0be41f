import { Route } from 'lucide-react';
import { haloed, tag } from '@/app/_canvas/marks';
import { polyline } from '@/lib/core/drawing/paths';
import { lengthOfLine } from '@/lib/core/geometry/lines';
import { gap, type Point } from '@/lib/core/geometry/plane';
import { contains } from '@/lib/core/hex/grid';
import { centerOf, hexUnder } from '@/lib/core/hex/positions';
import { parFor } from '@/lib/golf/analysis/hole-analysis';
import { type Course, DRAFT_HOLE, type Owner, type Sheet, teesAndCupOf } from '@/lib/golf/course/course';
import { addHole, roomForHoles, updateHole } from '@/lib/golf/edit/holes';
import { layHole, SHORTEST_HOLE } from '@/lib/golf/edit/lay-hole';
import { mendPage } from '@/lib/golf/edit/mend-page';
import { always, type GolfEffect, type GolfTool } from './tool';

/** Points of the line are this far apart, which irons out a shaky hand. */
const SPACING = 2.5;

/** Returns the current hole if it is still empty, or else the first empty one, or else -1. */
function emptyHoleOn({ holes }: Sheet, current: Owner): number {
  const empty = [...holes.keys()].filter((index) => teesAndCupOf(holes[index]).length === 0);
  return empty.find((index) => index === current) ?? empty[0] ?? -1;
}

/** A hole that the designer has named or given a par keeps its par. */
function withPar(course: Course, sheet: Sheet, holeIndex: number): Sheet {
  const { name, par } = sheet.holes[holeIndex];
  if (name !== '' || par !== DRAFT_HOLE.par) return sheet;
  // A hole that is drawn across the edge of a page gets the par that it will have on a page that holds it.
  const mended = sheet.pages ? mendPage(sheet, holeIndex).sheet : sheet;
  return updateHole(sheet, holeIndex, { par: parFor({ sheet: mended, holeIndex, rules: course.rules }) });
}

export const fairway: GolfTool = {
  id: 'fairway',
  label: 'Draw a hole',
  key: 'f',
  icon: Route,
  hint: 'Drag from the tee to the green. Bend the line for a dogleg.',
  options: [],
  begin({ course, sheet, state }) {
    const empty = emptyHoleOn(sheet, state.owner);
    if (empty < 0 && roomForHoles(course, state.sheetIndex) < 1)
      return always({ remark: 'There is no room for another hole on this sheet.' });
    const [base, index] = empty < 0 ? [addHole(sheet), sheet.holes.length] : [sheet, empty];
    const points: Point[] = [];
    let effect: GolfEffect = { remark: 'Drag all the way from the tee to the green.' };
    let lastHex: number | null = null;
    const drag = (at: Point): GolfEffect => {
      const hex = hexUnder(at);
      if (hex === lastHex || !contains(sheet, hex)) return effect;
      lastHex = hex;
      const end = centerOf(hex);
      const line = [...points, end];
      if (points.length === 0 || gap(points[points.length - 1], end) >= SPACING) points.push(end);
      const length = lengthOfLine(line);
      const guide = [
        ...haloed(polyline(line), undefined, 0.08, [0.3, 0.3]),
        ...tag(`${Math.round(length)} hexes`, { x: end.x, y: end.y - 1.8 }),
      ];
      const isLongEnough = gap(line[0], end) >= SHORTEST_HOLE;
      effect = isLongEnough
        ? { document: layHole(base, index, line), state: { owner: index }, guide }
        : { guide, remark: 'Drag all the way from the tee to the green.' };
      return effect;
    };
    return { drag, finish: (last) => ({ ...last, document: last.document && withPar(course, last.document, index) }) };
  },
};
