import { type ReactNode, useMemo } from 'react';
import { useStore } from 'zustand';
import { ALERT_COLOR, MARK_COLOR, sizeOfTag, tag } from '@/app/_canvas/marks';
import { ShapesNode } from '@/app/_canvas/ShapesLayer';
import { INK, WHITE } from '@/lib/core/drawing/palette';
import { rectangle } from '@/lib/core/drawing/paths';
import { painted, type Shape } from '@/lib/core/drawing/shapes';
import { blockAtA1 } from '@/lib/core/hex/grid';
import { dotted, oneLine, shortened } from '@/lib/core/words';
import { ownersOf, type PageFrame } from '@/lib/golf/course/course';
import { pageIndexOf } from '@/lib/golf/course/pages';
import { boxOfFrame, drawWalks, pathOfWalks } from '@/lib/golf/drawing/routing';
import { formatHexMm, isTooSmall } from '@/lib/golf/print/sheet-sizes';
import { drawVeil } from '../../highlight';
import { useHexSizes } from '../../use-hex-sizes';
import { useCourse, useEditor, useEditorState, useSheet } from '../context';

const [TAG_PX, LONGEST_NAME] = [12, 18];

/** Draws as much of a page's number, name and hex size as has room before the next frame's tag, or just its number. */
function drawTag(
  pages: readonly PageFrame[],
  index: number,
  hexMm: number | undefined,
  pixel: number,
  isBrief: boolean,
): Shape[] {
  const [box, size] = [boxOfFrame(pages[index]), TAG_PX * pixel];
  const following = pages.map(boxOfFrame).filter(({ x, y }) => x > box.x && Math.abs(y - box.y) < 2 * size);
  const room = Math.min(box.width, ...following.map(({ x }) => x - box.x)) - size;
  const [number, name] = [`${index + 1}`, shortened(oneLine(pages[index].name), LONGEST_NAME)];
  const printed = hexMm !== undefined && formatHexMm(hexMm);
  const page = `Page ${number}`;
  const texts = isBrief ? [page] : [dotted(page, name, printed), dotted(page, printed), dotted(number, printed)];
  const text = texts.find((each) => sizeOfTag(each, size).width <= room) ?? number;
  // On the frame's line, a tag hides no marker.
  const at = { x: box.x + (sizeOfTag(text, size).width + size) / 2, y: box.y - size / 4 };
  return tag(text, at, size, isTooSmall(hexMm) ? ALERT_COLOR : INK);
}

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
    // Many frames would hide the land, so all but the current one step back. A page that prints too small still says so.
    const opacity = current === null ? 1 : 0.35;
    const isBrief = (index: number): boolean => current !== null && index !== current && !isTooSmall(sizes?.[index]);
    return [
      painted(lines, { stroke: WHITE, width: 4 * pixel, opacity: 0.7 * opacity }),
      painted(lines, { stroke: INK, width: pixel, opacity }),
      painted(current === null ? [] : rectangle(boxes[current]), { stroke: INK, width: 2.5 * pixel }),
      ...pages.flatMap((_, index) => drawTag(pages, index, sizes?.[index], pixel, isBrief(index))),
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
  return <ShapesNode shapes={useMemo(() => drawWalks(pathOfWalks(sheet), MARK_COLOR, 5 * pixel), [sheet, pixel])} />;
}
