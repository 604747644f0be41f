/** Keeps labels from being cut off at the edge of a map. */

import { FONT_FACES, type FontName } from '../../../core/drawing/font-faces';
import { type Box, inset, minus, plus, scaleToFit, slidInto } from '../../../core/geometry/plane';
import { type Block, contains } from '../../../core/hex/grid';
import { boxOfBlock } from '../../../core/hex/positions';
import type { Decoration, Label } from './decorations';
import { boxOfDecoration, halfWidthOf } from './lines';

/** This clears the zigzag of a map's edge, and the straight frame that an overview draws inside it. */
const MARGIN = 0.65;

/** A label is measured in bold, so one in a broader font counts as larger. */
function boxIn(font: FontName, label: Label): Box {
  const size = label.size * Math.max(1, FONT_FACES[font].breadth / FONT_FACES.bold.breadth);
  return inset(boxOfDecoration({ ...label, size }), -halfWidthOf(label));
}

/** Returns a label moved just far enough to show whole in a block, and made smaller if it is too long for that. */
export function wholeLabel(label: Label, block: Block, font: FontName): Label {
  // The whole margin would leave a block of one column less than no room.
  const room = inset(boxOfBlock(block), Math.min(MARGIN, block.cols / 4, block.rows / 4));
  const scale = Math.min(1, scaleToFit(boxIn(font, label), room));
  const fitting = { ...label, size: label.size * scale, bend: label.bend / scale };
  const box = boxIn(font, fitting);
  return { ...fitting, offset: plus(label.offset, minus(slidInto(box, room), box)) };
}

/** Returns the labels that stand in a block, each of them whole. The last letters of any other would only puzzle. */
export const wholeLabels = (decorations: readonly Decoration[] | undefined, block: Block, font: FontName): Label[] =>
  (decorations ?? []).flatMap((each) =>
    each.kind === 'label' && contains(block, each.hex) ? wholeLabel(each, block, font) : [],
  );
