/** Labels, paths and drawings, in hex units. */
import { canBend } from '../../core/drawing/bent-text';
import { imageWithin } from '../../core/drawing/images';
import { BLACK, type Style, WHITE } from '../../core/drawing/palette';
import { grouped, layer, type Picture, pictureOf, type Shape, type TextShape } from '../../core/drawing/shapes';
import { inset, overlaps } from '../../core/geometry/plane';
import type { Block } from '../../core/hex/grid';
import { boxOfBlock } from '../../core/hex/positions';
import type { Sheet } from '../course/course';
import { type Decoration, type Label, type MapDrawing, pointOf } from '../course/decorations/decorations';
import { boxOfDecoration, radiusOf } from '../course/decorations/lines';
import { wholeLabels } from '../course/decorations/whole-labels';
import { ARTWORKS } from './clip-art';
import { ARTWORK_SIDE, paintArtwork } from './clip-art/clip-art';
import type { GroundOptions } from './ground';
import { withHalo } from './lettering';
import { drawPath } from './map-paths';
import type { MapPalette } from './palette';
import { drawGroundOverDrawings } from './under-drawings';

const ARTWORK_PEN = 0.036;

function drawingShape(drawing: MapDrawing, style: Style): Shape {
  const { figure, size, turn, isMirrored } = drawing;
  const place = { ...pointOf(drawing), turn, isMirrored };
  if (typeof figure === 'string') {
    const scale = size / ARTWORK_SIDE;
    return grouped(paintArtwork(ARTWORKS[figure], style, ARTWORK_PEN / scale), { ...place, scale });
  }
  const { width, height, shapes } = imageWithin(figure, { width: size, height: size }, style);
  return grouped([grouped(shapes, { x: -width / 2, y: -height / 2 })], place);
}

function drawLabel(label: Label, palette: MapPalette): Shape {
  const { text, size, turn } = label;
  const isColor = palette.style === 'color';
  const letters: TextShape = {
    kind: 'text',
    text,
    x: 0,
    y: 0,
    size,
    font: palette.titleFont,
    align: 'center',
    color: isColor ? (label.color ?? palette.accent) : BLACK,
    radius: canBend(text) ? radiusOf(label) : undefined,
  };
  return grouped(text.trim() ? withHalo(letters, palette.paper ?? WHITE) : [], { ...pointOf(label), turn });
}

export const pictureOfDrawing = (drawing: MapDrawing): Picture =>
  pictureOf([drawingShape(drawing, 'color')], boxOfDecoration(drawing));

const isNear = (decoration: Decoration, block: Block): boolean =>
  overlaps(boxOfDecoration(decoration), inset(boxOfBlock(block), -1));

/** Draws the decorations of a block, or those in view of a `part` of it. Paths and drawings end at the block's edge. */
export function drawDecorations(sheet: Sheet, block: Block, options: GroundOptions, part = block): Shape[] {
  const { decorations = [] } = sheet;
  const { palette, plain } = options;
  const shown = decorations.filter((each) => isNear(each, part));
  const paths = shown.filter((each) => each.kind === 'path').flatMap((path) => drawPath(path, palette));
  const drawings = shown.filter((each) => each.kind === 'drawing');
  const labels = wholeLabels(decorations, block, palette.titleFont).filter((each) => isNear(each, part));
  const scenery = [
    layer('Paths', paths),
    layer('Decorations', [
      ...drawings.map((each) => drawingShape(each, palette.style)),
      ...(plain ? [] : drawGroundOverDrawings(sheet, drawings, part, options)),
    ]),
  ];
  return [
    grouped(scenery, { clip: boxOfBlock(block) }),
    layer(
      'Labels',
      labels.map((each) => drawLabel(each, palette)),
    ),
  ];
}
