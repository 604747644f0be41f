import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../../lib/core/dice/random';
import { unwrap } from '../../../../lib/core/file/problem';
import { disc } from '../../../../lib/core/hex/figures';
import { blockAround, contains, hexesIn } from '../../../../lib/core/hex/grid';
import { hexAt } from '../../../../lib/core/hex/hex';
import { centerOf } from '../../../../lib/core/hex/positions';
import { wedgeOf } from '../../../../lib/core/hex/wedges';
import { record, redo, startHistory, undo } from '../../../../lib/core/history';
import { anchorsOf } from '../../../../lib/golf/course/course';
import { spotAt } from '../../../../lib/golf/course/decorations/decorations';
import { parseCourse } from '../../../../lib/golf/course/read';
import { TERRAINS } from '../../../../lib/golf/course/terrain';
import { writeCourse } from '../../../../lib/golf/course/write';
import { assignAreas } from '../../../../lib/golf/edit/areas';
import * as decorations from '../../../../lib/golf/edit/decorations';
import { fitCourse } from '../../../../lib/golf/edit/fit-pages';
import * as floating from '../../../../lib/golf/edit/floating';
import * as frames from '../../../../lib/golf/edit/frames';
import * as holes from '../../../../lib/golf/edit/holes';
import { joinSheets } from '../../../../lib/golf/edit/join-sheets';
import { layHole } from '../../../../lib/golf/edit/lay-hole';
import { mendPage } from '../../../../lib/golf/edit/mend-page';
import { withOnlyPages } from '../../../../lib/golf/edit/only-pages';
import * as paint from '../../../../lib/golf/edit/paint';
import { paintOutline } from '../../../../lib/golf/edit/paint-shapes';
import * as range from '../../../../lib/golf/edit/range';
import { liftHole } from '../../../../lib/golf/edit/reshape/lift-hole';
import { liftPatch } from '../../../../lib/golf/edit/reshape/lift-patch';
import * as sheets from '../../../../lib/golf/edit/sheets';
import { softenEdges } from '../../../../lib/golf/edit/soften';
import { placeStamp, STAMP_NAMES } from '../../../../lib/golf/edit/stamps';
import { hexesAlong, labelAlong } from '../../../../lib/golf/edit/strokes';
import { tidied, withNewGrassJoined } from '../../../../lib/golf/edit/tidy';
import { anyCourse, holds } from '../../support';
import { afterDrags } from './drags';

/** Every edit that the editor offers, with random arguments that often reach off the sheet. */
function editsOf(course, random) {
  const index = random.int(0, course.sheets.length - 1);
  const sheet = course.sheets[index];
  const [at, to] = [0, 1].map(() => hexAt(random.int(-1, sheet.cols), random.int(-1, sheet.rows)));
  const brush = disc(at, random.int(0, 5));
  const selection = new Set([...brush.filter((hex) => contains(sheet, hex)), hexAt(0, 0)]);
  const [terrain, way] = [random.pick(TERRAINS), random.int(0, 5)];
  const hole = random.int(0, Math.max(0, sheet.holes.length - 1));
  const owner = sheet.holes.length > 0 && random.chance(0.7) ? hole : 'range';
  const growth = Object.fromEntries(['left', 'right', 'top', 'bottom'].map((side) => [side, random.int(-3, 3)]));
  const page = random.int(0, frames.framesOf(sheet).length - 1);
  const room = holes.roomForHoles(course, index);
  const line = [0, 1].map(() => centerOf(random.pick(hexesIn(sheet))));
  const moved = (ground) => floating.setDown(floating.moveFloating(ground, at, to));
  const stroke = Array.from({ length: random.int(1, 9) }, () => ({
    x: random.between(-2, sheet.cols),
    y: random.between(-2, sheet.rows),
  }));
  const add = (decoration) => decorations.addDecorations(sheet, [{ ...decoration, extras: {} }]);
  const change = (how) => decorations.updateDecoration(sheet, random.int(0, (sheet.decorations?.length ?? 1) - 1), how);
  const sheetEdits = [
    () => add({ kind: 'label', text: 'Inn', size: 1, ...labelAlong(stroke) }),
    () => add({ kind: 'drawing', figure: 'boat', size: 2, turn: 0, isMirrored: false, ...spotAt(stroke[0]) }),
    () => (hexesAlong(stroke).length > 1 ? add({ kind: 'path', style: 'road', hexes: hexesAlong(stroke) }) : sheet),
    () => change((each) => decorations.dragged(each, stroke[0], stroke.at(-1))),
    () => change((each) => decorations.mirroredDecoration(decorations.turnedDecoration(each))),
    () => paint.paintTerrain(sheet, brush, terrain),
    () => paint.paintWedge(sheet, at, way, terrain),
    () => paint.paintHill(sheet, brush, way),
    () => paint.paintArea(sheet, brush, owner),
    () => paint.eraseGround(sheet, brush),
    () => placeStamp(sheet, random.pick(STAMP_NAMES), at, way),
    () => softenEdges(sheet, brush),
    () => assignAreas(sheet),
    () => (room > 0 ? layHole(holes.addHole(sheet), sheet.holes.length, line) : sheet),
    () => holes.removeHole(sheet, hole),
    () => holes.reorderHole(sheet, hole, way),
    () => holes.toggleTee(sheet, owner, at),
    () => holes.placeCup(sheet, hole, at),
    () => range.paintZone(range.addZone(sheet), brush, way),
    () => range.removeZone(sheet, 0),
    () => range.removeRange(sheet),
    () => moved(floating.turnFloating(floating.lift(sheet, selection))),
    () => moved(floating.mirrorFloating(floating.floatCopy(sheet, selection, sheet, room))),
    () => frames.placeFrame(sheet, random.int(0, frames.framesOf(sheet).length), blockAround([at, to])),
    () => frames.moveFrame(sheet, page, blockAround([at, to])),
    () => frames.removePage(sheet, page),
    () => frames.renamePage(sheet, page, 'The Cove'),
    () => (sheet.pages && anchorsOf(sheet, owner).length > 0 ? mendPage(sheet, owner).sheet : sheet),
    () => withOnlyPages(sheet, [page]),
    () => tidied(sheet, withNewGrassJoined(sheet, paint.paintTerrain(sheet, brush, terrain))),
    () => paintOutline(sheet, stroke, terrain),
    () => afterDrags(liftHole(sheet, hole), random, 2)?.sheet ?? sheet,
    () => afterDrags(liftPatch(sheet, wedgeOf(at, way)), random, 2)?.sheet ?? sheet,
    () => floating.clearHexes(sheet, selection),
    () => (sheets.whyNoRoom(course, sheets.grownSize(sheet, growth)) ? sheet : sheets.resizeSheet(sheet, growth)),
  ];
  return [
    ...sheetEdits.map((edit) => () => paint.updateSheet(course, index, edit)),
    () => sheets.insertSheet(course, index, sheet),
    () => joinSheets(course),
    () => fitCourse(course, 'a5'),
    () => sheets.removeSheet(course, index),
    () => sheets.reorderSheet(course, index, way),
  ];
}

test('any sequence of edits gives files that read back equal, and undoing it gives the start', () => {
  holds(
    fc.property(anyCourse(), fc.array(fc.nat(), { minLength: 8, maxLength: 16 }), (start, seeds) => {
      const startText = writeCourse(start);
      let history = startHistory(start);
      for (const seed of seeds) {
        const random = seededRandom(seed);
        history = record(history, random.pick(editsOf(history.present, random))(), 'Edit');
        expect(unwrap(parseCourse(writeCourse(history.present)))).toEqual(history.present);
      }
      const undone = seeds.reduce(undo, history);
      expect(writeCourse(undone.present)).toBe(startText);
      expect(seeds.reduce(redo, undone).present).toBe(history.present);
    }),
    200,
  );
}, 60_000);
