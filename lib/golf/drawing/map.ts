import type { Style } from '../../core/drawing/palette';
import { grouped, layer, type Picture, pictureOf, type Shape } from '../../core/drawing/shapes';
import { type Box, inset, type Point } from '../../core/geometry/plane';
import { disc, isMiddleOfSeven } from '../../core/hex/figures';
import { type Block, contains, hexesIn } from '../../core/hex/grid';
import type { Direction } from '../../core/hex/hex';
import { boxOfBlock, centerOf } from '../../core/hex/positions';
import { clamp } from '../../core/numbers';
import { holeIndexesOf, type Sheet, tileAt } from '../course/course';
import type { Look } from '../course/look';
import { MARKER_SIZE, placeMarkers } from '../course/markers';
import { withLabelsInside } from '../edit/decorations';
import type { Rules } from '../rules/rulebook';
import { hasWind } from '../rules/wind';
import { drawDecorations } from './decorations';
import { drawEdgeOfPlay, drawLabels, framedBox } from './frame';
import { drawGround, type GroundOptions } from './ground';
import { drawMarker } from './marker';
import type { MapPalette } from './palette';
import { drawPieces, LARGEST_LETTERING_IN_A_HEX } from './pieces';
import { drawFrames } from './routing';
import { type Mark, paintMarks } from './symbols';
import { paletteOf } from './themes';

const MARKER_GAP = 0.25;

/** A layout says where the parts of a map go, in hex units. It is cheap, so a page can be laid out before anything is drawn. */
export interface MapLayout {
  readonly sheet: Sheet;
  readonly block: Block;
  /** All text is this many times its usual size, so that it can be read among small hexes. */
  readonly lettering: number;
  /** Holds everything that is drawn. */
  readonly box: Box;
  /** The markers are listed by the hole's index on the sheet. */
  readonly markers: ReadonlyMap<number, Point>;
}

/** Lays out a block of a sheet with markers for some holes. Markers with no place on the map stand below it. */
export function layOutMap(
  sheet: Sheet,
  block: Block = sheet,
  holes: readonly number[] = holeIndexesOf(sheet),
  lettering = 1,
): MapLayout {
  const spots = placeMarkers(sheet);
  const ground = boxOfBlock(block);
  const frame = framedBox(block, lettering);
  const [pitchX, pitchY] = [MARKER_SIZE.width, MARKER_SIZE.height].map((side) => (side + MARKER_GAP) * lettering);
  const perRow = Math.max(1, Math.floor(frame.width / pitchX));
  const fitsOnMap =
    lettering <= LARGEST_LETTERING_IN_A_HEX && ground.width >= MARKER_SIZE.width && ground.height >= MARKER_SIZE.height;
  const markers = new Map<number, Point>();
  let below = 0;
  for (const index of holes) {
    const spot = spots[index];
    if (spot !== null && fitsOnMap && contains(block, spot)) {
      const { x, y } = centerOf(spot);
      markers.set(index, {
        x: clamp(x, ground.x + MARKER_SIZE.width / 2, ground.x + ground.width - MARKER_SIZE.width / 2),
        y: clamp(y, ground.y + MARKER_SIZE.height / 2, ground.y + ground.height - MARKER_SIZE.height / 2),
      });
    } else {
      markers.set(index, {
        x: frame.x + ((below % perRow) + 0.5) * pitchX,
        y: frame.y + frame.height + (Math.floor(below / perRow) + 0.5) * pitchY,
      });
      below++;
    }
  }
  const box = {
    ...frame,
    width: Math.max(frame.width, below > 0 ? pitchX : 0),
    height: frame.height + Math.ceil(below / perRow) * pitchY,
  };
  return { sheet, block, lettering, box, markers };
}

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
  const drawn = [...markers].map(([index, at]) => {
    const number = firstNumber + index;
    const wind = hasWind(rules) ? winds?.get(number) : null;
    return drawMarker(at, { number, par: sheet.holes[index].par, parWord, wind }, palette, lettering);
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
      ...drawDecorations(withLabelsInside(sheet), block, options),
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

const treesOn = (sheet: Sheet): Mark[] =>
  hexesIn(sheet)
    .filter(
      (hex) =>
        isMiddleOfSeven(hex) && disc(hex, 1).filter((each) => tileAt(sheet, each)?.wedges[0] === 'trees').length >= 5,
    )
    .map((hex) => ({ terrain: 'trees', at: centerOf(hex), variant: Math.abs(hex), scale: GROVE_SCALE }));

/** A thumbnail has no grid, no markers, and only the largest symbols. */
export function drawThumbnail(sheet: Sheet, look: Look, style: Style): Picture {
  const palette = paletteOf(look, style);
  return pictureOf(
    [
      ...drawGround(sheet, sheet, { palette, plain: true }),
      ...paintMarks(treesOn(sheet), palette),
      ...drawDecorations(sheet, sheet, { palette, plain: true }),
      ...drawPieces(sheet, { palette, firstNumber: 1, isMute: true }),
    ],
    boxOfBlock(sheet),
  );
}
