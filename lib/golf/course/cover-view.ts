/** Chooses the part of a course that its cover shows. All lengths are in hexes. */
import { type Box, between, boxAt, inBox, inset, middleOf, type Size, slidInto } from '../../core/geometry/plane';
import { hexesIn } from '../../core/hex/grid';
import { blockUnder, boxOfBlock, centerOf } from '../../core/hex/positions';
import { groupBy } from '../../core/lists';
import { lowest, sum, toTenths } from '../../core/numbers';
import { type Course, type CoverView, isPlayable, type Sheet, teesAndCupOf, tileAt } from './course';
import { type PlanView, planViewOf } from './plan-view';
import type { Terrain } from './terrain';

export interface SheetView extends CoverView {
  readonly sheetIndex: number;
}

/** The cover's picture has about this shape on upright paper. */
export const FRAME_SHAPE: Size = { width: 100, height: 88 };

export const NARROWEST_VIEW = 6;

/** This much of a sheet that fills a page shows all of it. */
const WIDEST_USUAL_VIEW = 38;
const CLOSE_UP = 16;

/** This box leaves out the zigzag of the outer hexes. */
const groundOf = (sheet: Sheet): Box => inset(boxOfBlock(sheet), Math.min(0.5, sheet.cols / 4, sheet.rows / 4));

/** Returns the box of a view in the shape of a picture. It shrinks and moves as far as it must to lie on its sheet. */
export function boxOfView(sheet: Sheet, view: CoverView, shape: Size): Box {
  const ground = groundOf(sheet);
  const width = Math.min(view.width, ground.width, (ground.height * shape.width) / shape.height);
  return slidInto(boxAt(view, { width, height: (width * shape.height) / shape.width }), ground);
}

const WORTH: Readonly<Record<Terrain, number>> = {
  green: 1,
  fairway: 1,
  rough: 0.2,
  sand: 1,
  trees: 1,
  water: 1.4,
  out: 0,
};

/** Returns the part of a view in which a flag stands whole, and clear of what a theme draws over the edges. */
export const roomForFlags = ({ x, y, width, height }: Box): Box => ({
  x: x + 0.03 * width,
  y: y + 0.15 * height,
  width: 0.85 * width,
  height: 0.75 * height,
});

/** A view scores more for each kind of thing in it than for more of the same. */
function richnessOf(sheet: Sheet, box: Box): number {
  const terrains = hexesIn(blockUnder(box, sheet)).flatMap((hex) => tileAt(sheet, hex)?.wedges[0] ?? []);
  const ground = [...groupBy(terrains, (each) => each)].map(([each, all]) => WORTH[each] * Math.sqrt(all.length));
  const drawings = (sheet.decorations ?? []).flatMap((each) => (each.kind === 'drawing' ? each.hex : []));
  const things = [drawings, sheet.holes.flatMap(({ cup }) => cup ?? [])].map(
    (hexes) => 6 * Math.sqrt(hexes.filter((hex) => inBox(roomForFlags(box), centerOf(hex))).length),
  );
  return sum([...ground, ...things]);
}

/** Tries views on each hole, these `shares` of the way from its cup to its tee, or in the middle of a sheet that has none. */
function richestView({ sheets }: Course, shape: Size, width: number, shares: readonly number[]): SheetView {
  const views = sheets.flatMap((sheet, sheetIndex) => {
    const holes = sheet.holes.filter(isPlayable).map((hole) => teesAndCupOf(hole).map(centerOf));
    const middles = holes.flatMap((places) =>
      shares.map((share) => between(places[places.length - 1], places[0], share)),
    );
    return (middles.length > 0 ? middles : [middleOf(groundOf(sheet))]).map((at) => ({ ...at, width, sheetIndex }));
  });
  const sheetOf = ({ sheetIndex }: SheetView): Sheet => sheets[sheetIndex];
  return lowest(views, (view) => -richnessOf(sheetOf(view), boxOfView(sheetOf(view), view, shape)));
}

/** Returns the view that the designer has framed, or else the richest one. A wider picture shows more at its sides. */
export function coverViewOf(course: Course, shape: Size = FRAME_SHAPE): SheetView {
  const sheetIndex = course.sheets.findIndex(({ coverView }) => coverView);
  const framed = course.sheets[sheetIndex]?.coverView;
  const view = framed ? { ...framed, sheetIndex } : richestView(course, FRAME_SHAPE, WIDEST_USUAL_VIEW, [0.5, 0.25, 0]);
  const stretch = shape.width / shape.height / (FRAME_SHAPE.width / FRAME_SHAPE.height);
  return { ...view, width: view.width * Math.max(1, stretch) };
}

/** A real course has its plan on the cover, unless the designer has framed a view. */
export const planOnCover = (course: Course): PlanView | null =>
  course.sheets.some(({ coverView }) => coverView) ? null : planViewOf(course);

/** Returns a close look at the prettiest green. */
export const closeUpOf = (course: Course, shape: Size): SheetView =>
  richestView(course, shape, CLOSE_UP * Math.sqrt(shape.width / shape.height), [0.1]);

/** Frames the cover's view. Without one, Hexlinks chooses again. */
export const withCoverView = (course: Course, view?: SheetView): Course => ({
  ...course,
  sheets: course.sheets.map((sheet, index) => {
    const { coverView, ...bare } = sheet;
    if (index !== view?.sheetIndex) return coverView ? bare : sheet;
    return {
      ...bare,
      coverView: { x: toTenths(view.x), y: toTenths(view.y), width: toTenths(Math.max(1, view.width)) },
    };
  }),
});
