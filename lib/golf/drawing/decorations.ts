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
import { ARTWORKS } from './clip-art';
import { ARTWORK_SIDE, paintArtwork } from './clip-art/clip-art';
import type { GroundOptions } from './ground';
import { drawPath } from './map-paths';
import type { MapPalette } from './palette';
import { drawPeepholes } from './peepholes';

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

const HALO_PEN = 0.13;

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
  const halo = { ...letters, color: palette.paper ?? WHITE, outline: HALO_PEN };
  return grouped(text.trim() ? [halo, letters] : [], { ...pointOf(label), turn });
}

function drawDecoration(decoration: Decoration, palette: MapPalette): Shape[] {
  if (decoration.kind === 'path') return drawPath(decoration, palette);
  return [decoration.kind === 'label' ? drawLabel(decoration, palette) : drawingShape(decoration, palette.style)];
}

export const pictureOfDrawing = (drawing: MapDrawing): Picture =>
  pictureOf([drawingShape(drawing, 'color')], boxOfDecoration(drawing));

const isNear = (decoration: Decoration, block: Block): boolean =>
  overlaps(boxOfDecoration(decoration), inset(boxOfBlock(block), -1));

/** Draws the decorations in view of a block, or of a `part` of it. They are cut off at the block's edge. */
export function drawDecorations(sheet: Sheet, block: Block, options: GroundOptions, part = block): Shape[] {
  const shown = (sheet.decorations ?? []).filter((each) => isNear(each, part));
  if (shown.length === 0) return [];
  const drawn = (kind: Decoration['kind']): Shape[] =>
    shown.flatMap((each) => (each.kind === kind ? drawDecoration(each, options.palette) : []));
  const drawings = shown.filter((each) => each.kind === 'drawing');
  const peepholes = options.plain ? [] : drawPeepholes(sheet, drawings, part, options);
  const layers = [
    layer('Paths', drawn('path')),
    layer('Decorations', [...drawn('drawing'), ...peepholes]),
    layer('Labels', drawn('label')),
  ];
  return [grouped(layers, { clip: boxOfBlock(block) })];
}
