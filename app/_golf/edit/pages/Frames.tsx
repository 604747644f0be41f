import { type ReactNode, useMemo } from 'react';
import { useStore } from 'zustand';
import { ALERT_COLOR, MARK_COLOR, sizeOfTag, tag } from '@/app/_canvas/marks';
import { ShapesNode } from '@/app/_canvas/ShapesLayer';
import { INK, WHITE } from '@/lib/core/drawing/palette';
import { rectangle } from '@/lib/core/drawing/paths';
import { painted } from '@/lib/core/drawing/shapes';
import { blockAtA1 } from '@/lib/core/hex/grid';
import { dotted, oneLine, shortened } from '@/lib/core/words';
import { ownersOf, type PageFrame } from '@/lib/golf/course/course';
import { pageIndexOf } from '@/lib/golf/course/pages';
import { boxOfFrame, drawWalks } from '@/lib/golf/drawing/routing';
import { formatHexMm, isTooSmall } from '../../HexSize';
import { drawVeil } from '../../highlight';
import { useHexSizes } from '../../use-hex-sizes';
import { useCourse, useEditor, useEditorState, useSheet } from '../context';

const [TAG_PX, LONGEST_NAME] = [12, 18];

/** A page that is narrower than this many pixels has no room for words on its tag. */
const ROOMY_PX = 220;

/** Draws the pages of a landscape over its land, each with its number and the size at which its hexes print. */
export function Frames({ pages }: { pages: readonly PageFrame[] }): ReactNode {
  const { camera } = useEditor();
  const sheet = useSheet();
  const { cols, rows } = sheet;
  const [owner, tool] = [useEditorState('owner'), useEditorState('tool')];
  // Where frames overlap, it is hard to tell which edge is the current hole's.
  const current = tool !== 'pages' && ownersOf(sheet).includes(owner) ? pageIndexOf(sheet, owner) : null;
  const sizes = useHexSizes(useCourse(), useEditorState('sheetIndex'), useEditorState('paper'));
  const pixel = useStore(camera.store, ({ scale }) => 1 / scale);
  const veil = useMemo(() => drawVeil(blockAtA1({ cols, rows }), pages), [cols, rows, pages]);
  const shapes = useMemo(() => {
    const boxes = pages.map(boxOfFrame);
    const lines = boxes.flatMap((box) => rectangle(box));
    const tags = boxes.flatMap((box, index) => {
      const hexMm = sizes?.[index];
      const isRoomy = box.width > ROOMY_PX * pixel;
      const name = shortened(oneLine(pages[index].name), LONGEST_NAME);
      const text = dotted(
        isRoomy ? `Page ${index + 1}` : `${index + 1}`,
        isRoomy && name,
        hexMm !== undefined && box.width > (ROOMY_PX / 1.5) * pixel && formatHexMm(hexMm),
      );
      // On the frame's line, a tag hides no marker.
      const at = { x: box.x + sizeOfTag(text, TAG_PX * pixel).width / 2 + 8 * pixel, y: box.y - 3 * pixel };
      return tag(text, at, TAG_PX * pixel, isTooSmall(hexMm) ? ALERT_COLOR : INK);
    });
    return [
      painted(lines, { stroke: WHITE, width: 4 * pixel, opacity: 0.7 }),
      painted(lines, { stroke: INK, width: pixel }),
      painted(current === null ? [] : rectangle(boxes[current]), { stroke: INK, width: 2.5 * pixel }),
      ...tags,
    ];
  }, [pages, current, sizes, pixel]);
  return (
    <>
      <ShapesNode shapes={veil} />
      <ShapesNode shapes={shapes} />
    </>
  );
}

export function Walks(): ReactNode {
  const sheet = useSheet();
  const pixel = useStore(useEditor().camera.store, ({ scale }) => 1 / scale);
  return <ShapesNode shapes={useMemo(() => drawWalks(sheet, MARK_COLOR, 5 * pixel), [sheet, pixel])} />;
}
