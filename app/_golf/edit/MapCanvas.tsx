import { type ReactNode, useMemo } from 'react';
import { Layer } from 'react-konva';
import { useStore } from 'zustand';
import { ALERT_COLOR } from '@/app/_canvas/marks';
import { ShapesNode } from '@/app/_canvas/ShapesLayer';
import { EditorCanvas } from '@/app/_editor/EditorCanvas';
import { usePreview } from '@/app/_shell/workspace-context';
import { firstHoleNumber, type Sheet } from '@/lib/golf/course/course';
import { drawDecorations } from '@/lib/golf/drawing/decorations';
import { drawMarkings } from '@/lib/golf/drawing/map';
import { layOutMap } from '@/lib/golf/drawing/map-layout';
import { drawOwnership } from '@/lib/golf/drawing/ownership';
import type { PaintOverlay } from '@/lib/golf/drawing/paint-overlay';
import { paletteOf } from '@/lib/golf/drawing/themes';
import { hexesOfOwner } from '@/lib/golf/edit/picking';
import { rulesOf } from '@/lib/golf/rules/house-rules';
import { GroundLayer } from '../GroundLayer';
import { highlight } from '../highlight';
import { useCourse, useEditor, useEditorState, useSheet } from './context';
import { sheetIn } from './editor';
import { DragTag } from './figures/DragTag';
import { KeyboardPointer } from './keyboard';
import { Frames, Walks } from './pages/Frames';
import { OverlayLayer } from './report/Overlay';
import { layoutAround } from './reshape/sketch';
import type { ToolId } from './state';
import { TracingLayer, useTraced } from './TracingLayer';
import { outlineOfDecoration } from './tools/decorate';

const AREA_COLOR = '#7a3fb0';
/** These tools paint what a player's map does not always show. */
const REVEALED_BY: Partial<Record<ToolId, PaintOverlay>> = { wedge: 'wedges', hill: 'hills', area: 'areas' };

const useLandOfDrag = (): Sheet | undefined => useStore(useEditor().store, ({ drag }) => drag?.land);

function Ground({ isSeeThrough }: { isSeeThrough: boolean }): ReactNode {
  const editor = useEditor();
  const previewed = sheetIn(usePreview(editor.workspace), { sheetIndex: useEditorState('sheetIndex') });
  const land = useLandOfDrag();
  const reveals = REVEALED_BY[useEditorState('tool')];
  const look = { palette: paletteOf(useCourse()), difficulty: useEditorState('difficulty'), reveals, isSeeThrough };
  return <GroundLayer sheet={land ?? previewed} isCovered={land !== undefined} camera={editor.camera} {...look} />;
}

function Underneath(): ReactNode {
  const traced = useTraced();
  return (
    <>
      {traced && <TracingLayer {...traced} />}
      <Ground isSeeThrough={traced !== null} />
    </>
  );
}

/** Returns the previewed sheet only if it differs in one of the fields, which spares a redraw at each brush step. */
function useSheetFor(...fields: readonly (keyof Sheet)[]): Sheet {
  const { workspace } = useEditor();
  const sheetIndex = useEditorState('sheetIndex');
  const settled = useSheet();
  return useStore(workspace.store, ({ preview }) => {
    const previewed = preview ? sheetIn(preview, { sheetIndex }) : settled;
    return fields.every((field) => previewed[field] === settled[field]) ? settled : previewed;
  });
}

function Decorations(): ReactNode {
  const sheet = useSheetFor('decorations');
  const [palette, difficulty, picked] = [
    paletteOf(useCourse()),
    useEditorState('difficulty'),
    useEditorState('picked'),
  ];
  const shapes = useMemo(() => {
    const selected = sheet.decorations?.[picked ?? -1];
    return [
      ...drawDecorations(sheet, sheet, { palette, difficulty }),
      ...(selected ? outlineOfDecoration(selected, sheet, palette) : []),
    ];
  }, [sheet, palette, difficulty, picked]);
  return <ShapesNode shapes={shapes} />;
}

function Markings(): ReactNode {
  const course = useCourse();
  const { rules } = course;
  const [firstNumber, palette] = [firstHoleNumber(course, useEditorState('sheetIndex')), paletteOf(course)];
  const [settled, previewed, land] = [useSheet(), useSheetFor('holes', 'range'), useLandOfDrag()];
  const sheet = land ? settled : previewed;
  const dragged = useStore(useEditor().store, ({ drag }) => land && drag?.holeIndex);
  const difficulty = useEditorState('difficulty');
  const shapes = useMemo(() => {
    const layout = land ? layoutAround(sheet, land, dragged) : layOutMap(sheet);
    const options = { rules: rulesOf({ rules }), palette, firstNumber, difficulty };
    return [...drawOwnership(layout, options), ...drawMarkings(layout, options)];
  }, [sheet, land, dragged, firstNumber, rules, palette, difficulty]);
  return <ShapesNode shapes={shapes} />;
}

function AreaTint(): ReactNode {
  const sheet = useSheet();
  const owner = useEditorState('owner');
  const shapes = useMemo(
    () => (owner === 'range' || sheet.holes[owner] ? highlight(hexesOfOwner(sheet, owner), AREA_COLOR) : []),
    [sheet, owner],
  );
  return <ShapesNode shapes={shapes} />;
}

function Highlights(): ReactNode {
  const selection = useEditorState('selection');
  const pointedAt = useEditorState('pointedAt');
  const shapes = useMemo(
    () => [...highlight(selection?.hexes ?? []), ...highlight(pointedAt, ALERT_COLOR, 0.25)],
    [selection, pointedAt],
  );
  return <ShapesNode shapes={shapes} />;
}

function Pages(): ReactNode {
  const { pages } = useSheet();
  return pages && <Frames pages={pages} />;
}

const CURSORS: Partial<Record<string, string>> = { pan: 'grab', picture: 'move', select: 'default', pages: 'move' };

/** The layers run from the one that is dearest to repaint to the one that changes most often. */
export function MapCanvas(): ReactNode {
  const editor = useEditor();
  const tool = useEditorState('tool');
  const showsWalks = useEditorState('showsWalks');
  const keyboard = useMemo(() => new KeyboardPointer(editor), [editor]);
  return (
    <EditorCanvas
      editor={editor}
      label="Course map. Arrow keys move, Enter uses the tool, Shift with arrows drags. Tab reaches the handles of a selection."
      overlay={<DragTag />}
      cursor={CURSORS[tool] ?? 'crosshair'}
      onKeyDown={(event) => keyboard.onKeyDown(event)}
      onKeyUp={(event) => keyboard.onKeyUp(event)}
    >
      <Underneath />
      <OverlayLayer />
      <Layer listening={false}>
        <Decorations />
        {tool === 'area' && <AreaTint />}
        {showsWalks && <Walks />}
        <Markings />
        <Pages />
        <Highlights />
      </Layer>
    </EditorCanvas>
  );
}
