import type { Style } from '../../core/drawing/palette';
import { grouped, layer, type Picture, pictureOf, type Shape } from '../../core/drawing/shapes';
import { inset } from '../../core/geometry/plane';
import { disc, isMiddleOfSeven } from '../../core/hex/figures';
import { type Block, hexesIn } from '../../core/hex/grid';
import type { Direction } from '../../core/hex/hex';
import { boxOfBlock } from '../../core/hex/positions';
import { type Course, type Sheet, tileAt } from '../course/course';
import type { Look } from '../course/look';
import { planViewOf } from '../course/plan-view';
import type { Rules } from '../rules/rulebook';
import { hasWind } from '../rules/wind';
import { drawDecorations } from './decorations';
import { drawEdgeOfPlay, drawLabels } from './frame';
import { drawGround, type GroundOptions } from './ground';
import type { MapLayout } from './map-layout';
import { drawMarker } from './marker';
import { drawOwnership } from './ownership';
import type { MapPalette } from './palette';
import { drawPieces } from './pieces';
import { planPicture } from './plan-picture';
import { drawFrames } from './routing';
import { pickFor, strayFrom } from './scatter';
import { TREE_VARIANTS } from './symbol-sets';
import { paletteOf } from './themes';
import { paintTrees, type Tree, thirdOf } from './woods';

export interface MarkingOptions {
  readonly rules: Rules;
  readonly palette: MapPalette;
  readonly firstNumber: number;
  /** The winds are listed by the hole's number. */
  readonly winds?: ReadonlyMap<number, Direction>;
  /** These are the map's two bits of text, where they are not English. */
  readonly parWord?: string;
  readonly rangeLetter?: string;
}

/** Draws tees, cups, zones and markers. If just a `part` of the map will show, pieces far from it are spared. */
export function drawMarkings(
  { sheet, block, lettering, markers }: MapLayout,
  options: MarkingOptions,
  part?: Block,
): Shape[] {
  const { rules, palette, firstNumber, winds, parWord = 'PAR' } = options;
  const drawn = [...markers].map(([index, { center }]) => {
    const number = firstNumber + index;
    const wind = hasWind(rules) ? winds?.get(number) : null;
    return drawMarker(center, { number, hole: sheet.holes[index], parWord, wind }, palette, lettering);
  });
  const clip = inset(boxOfBlock(block), -0.6 * lettering);
  return [
    grouped(drawPieces(sheet, { ...options, lettering }, block, part), { layer: 'Tees and cups', clip }),
    layer('Markers', drawn),
  ];
}

export type MapOptions = GroundOptions & MarkingOptions;

/** Draws a whole map as a picture in hex units. `overlay` goes between the ground and the markings. */
export function drawMap(layout: MapLayout, options: MapOptions, overlay: readonly Shape[] = []): Picture {
  const { sheet, block, lettering } = layout;
  return pictureOf(
    [
      ...drawGround(sheet, block, options),
      ...drawDecorations(sheet, block, options),
      layer('Areas', options.plain ? [] : drawOwnership(layout, options)),
      layer('Edge', [drawEdgeOfPlay(sheet, block, options.palette)]),
      ...(sheet.pages ? [layer('Pages', drawFrames(sheet, options.palette, lettering))] : []),
      layer('Coordinates', drawLabels(block, options.palette, block, lettering)),
      ...overlay,
      ...drawMarkings(layout, options),
    ],
    layout.box,
  );
}

/** In a thumbnail, one tree this many times its usual size stands for a hex and the six around it. */
const GROVE_SCALE = 2.5;
const GROVE_STRAY = 0.6;

const grovesOn = (sheet: Sheet): Tree[] =>
  hexesIn(sheet)
    .filter(
      (hex) =>
        isMiddleOfSeven(hex) && disc(hex, 1).filter((each) => tileAt(sheet, each)?.wedges[0] === 'trees').length >= 5,
    )
    .map((hex) => ({
      at: strayFrom(hex, [], GROVE_STRAY),
      variant: pickFor(hex, 2, TREE_VARIANTS),
      scale: GROVE_SCALE,
      tier: thirdOf(hex),
    }));

/** A thumbnail has no grid, no markers, and only the largest symbols. */
export function drawThumbnail(sheet: Sheet, look: Look, style: Style): Picture {
  const palette = paletteOf(look, style);
  return pictureOf(
    [
      ...drawGround(sheet, sheet, { palette, plain: true }),
      ...paintTrees(grovesOn(sheet), palette),
      ...drawDecorations(sheet, sheet, { palette, plain: true }),
      ...drawPieces(sheet, { palette, firstNumber: 1, isMute: true }),
    ],
    boxOfBlock(sheet),
  );
}

/** A thumbnail of a plan is drawn as if it were this many millimeters wide and high. */
const PLAN_THUMBNAIL = { width: 70, height: 60 };

export function drawCourseThumbnail(course: Course, style: Style): Picture {
  const view = planViewOf(course);
  return view
    ? planPicture(view, paletteOf(course, style), PLAN_THUMBNAIL)
    : drawThumbnail(course.sheets[0], course, style);
}
