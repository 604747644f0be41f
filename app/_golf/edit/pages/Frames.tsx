import { type ReactNode, useMemo } from 'react';
import { useStore } from 'zustand';
import { ALERT_COLOR, MARK_COLOR, sizeOfTag, tag } from '@/app/_canvas/marks';
import { ShapesNode } from '@/app/_canvas/ShapesLayer';
import { INK, WHITE } from '@/lib/core/drawing/palette';
import { rectangle } from '@/lib/core/drawing/paths';
import { painted } from '@/lib/core/drawing/shapes';
import { between } from '@/lib/core/geometry/plane';
import { blockAtA1 } from '@/lib/core/hex/grid';
import { distance } from '@/lib/core/hex/hex';
import { centerOf } from '@/lib/core/hex/positions';
import { dotted, oneLine, shortened } from '@/lib/core/words';
import type { PageFrame } from '@/lib/golf/course/course';
import { boxOfFrame, drawWalks, walksOn } from '@/lib/golf/drawing/routing';
import { formatHexMm, isTooSmall } from '../../HexSize';
import { drawVeil } from '../../highlight';
import { useHexSizes } from '../../use-hex-sizes';
import { useCourse, useEditor, useEditorState, useSheet } from '../context';

const [TAG_PX, LONGEST_NAME] = [12, 18];

/** A tag shows only its number on a page that is narrower than this many pixels. */
const ROOMY_PX = 190;

/** Draws the pages of a landscape over its land, each with its number and the size at which its hexes print. */
export function Frames({ pages }: { pages: readonly PageFrame[] }): ReactNode {
  const { camera } = useEditor();
  const { cols, rows } = useSheet();
  const sizes = useHexSizes(useCourse(), useEditorState('sheetIndex'), useEditorState('paper'));
  const pixel = useStore(camera.store, ({ scale }) => 1 / scale);
  const veil = useMemo(() => drawVeil(blockAtA1({ cols, rows }), pages), [cols, rows, pages]);
  const shapes = useMemo(() => {
    const boxes = pages.map(boxOfFrame);
    const lines = boxes.flatMap((box) => rectangle(box));
    const tags = boxes.flatMap((box, index) => {
      const hexMm = sizes?.[index];
      const name = shortened(oneLine(pages[index].name), LONGEST_NAME);
      const text = dotted(
        `${index + 1}`,
        box.width > ROOMY_PX * pixel && name,
        hexMm !== undefined && formatHexMm(hexMm),
      );
      const { width, height } = sizeOfTag(text, TAG_PX * pixel);
      const at = { x: box.x + width / 2 + 4 * pixel, y: box.y + height / 2 + 4 * pixel };
      return tag(text, at, TAG_PX * pixel, isTooSmall(hexMm) ? ALERT_COLOR : INK);
    });
    return [
      painted(lines, { stroke: WHITE, width: 4 * pixel, opacity: 0.7 }),
      painted(lines, { stroke: INK, width: 1.5 * pixel }),
      ...tags,
    ];
  }, [pages, sizes, pixel]);
  return (
    <>
      <ShapesNode shapes={veil} />
      <ShapesNode shapes={shapes} />
    </>
  );
}

/** Draws the walk from each green to the next tee, with its length in hexes. */
export function Walks(): ReactNode {
  const sheet = useSheet();
  const pixel = useStore(useEditor().camera.store, ({ scale }) => 1 / scale);
  const shapes = useMemo(() => {
    const lengths = walksOn(sheet).flatMap((walk) =>
      walk
        ? tag(
            `${distance(walk.from, walk.to)}`,
            between(centerOf(walk.from), centerOf(walk.to), 0.5),
            11 * pixel,
            MARK_COLOR,
          )
        : [],
    );
    return [...drawWalks(sheet, MARK_COLOR, 4 * pixel), ...lengths];
  }, [sheet, pixel]);
  return <ShapesNode shapes={shapes} />;
}
