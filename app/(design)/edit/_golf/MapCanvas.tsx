import { type ReactNode, useMemo } from 'react';
import { Layer } from 'react-konva';
import { useStore } from 'zustand';
import { GroundLayer } from '@/app/_golf/GroundLayer';
import { highlight } from '@/app/_golf/highlight';
import { ShapesLayer, ShapesNode } from '@/app/_stage/ShapesLayer';
import { Viewport } from '@/app/_stage/Viewport';
import { firstHoleNumber } from '@/lib/golf/course/course';
import { drawMarkings, layOutMap } from '@/lib/golf/drawing/map';
import { MAP_PALETTES } from '@/lib/golf/drawing/palette';
import { hexesOfOwner } from '@/lib/golf/edit/picking';
import { rulesOf } from '@/lib/golf/rules/house-rules';
import { useDraft } from '../../_frame/workspace-context';
import { useCourse, useEditor, useSetting, useSheet } from './context';
import { sheetIn } from './editor';
import { KeyboardPointer } from './keyboard';
import { OverlayLayer } from './report/Overlay';
import { dragTracing, TracingLayer } from './TracingControls';
import type { ToolRunner } from './tool-runner';
import { tracingOf } from './tracing';

const ALERT_COLOR = '#d0342c';
const AREA_COLOR = '#7a3fb0';

function Ground(): ReactNode {
  const editor = useEditor();
  const sheet = sheetIn(useDraft(editor.workspace), { sheetIndex: useSetting('sheetIndex') });
  return <GroundLayer sheet={sheet} camera={editor.camera} resolve={useSetting('lens') ?? undefined} />;
}

function Markings(): ReactNode {
  const { workspace } = useEditor();
  const sheetIndex = useSetting('sheetIndex');
  const settled = useSheet();
  const course = useCourse();
  const { rules } = course;
  const firstNumber = firstHoleNumber(course, sheetIndex);
  // A stroke that only paints ground leaves the markers where they are until it ends.
  const sheet = useStore(workspace.store, ({ draft }) => {
    const drafted = draft ? sheetIn(draft, { sheetIndex }) : settled;
    return drafted.holes === settled.holes && drafted.range === settled.range ? settled : drafted;
  });
  const shapes = useMemo(
    () => drawMarkings(layOutMap(sheet), { rules: rulesOf({ rules }), palette: MAP_PALETTES.color, firstNumber }),
    [sheet, firstNumber, rules],
  );
  return <ShapesNode shapes={shapes} />;
}

function AreaTint(): ReactNode {
  const sheet = useSheet();
  const owner = useSetting('owner');
  const shapes = useMemo(
    () => (owner === 'range' || sheet.holes[owner] ? highlight(hexesOfOwner(sheet, owner), AREA_COLOR) : []),
    [sheet, owner],
  );
  return <ShapesNode shapes={shapes} />;
}

function Highlights(): ReactNode {
  const selection = useSetting('selection');
  const pointedAt = useStore(useEditor().cursor, (cursor) => cursor.pointedAt);
  const shapes = useMemo(
    () => [...highlight(selection?.hexes ?? []), ...highlight(pointedAt, ALERT_COLOR, 0.25)],
    [selection, pointedAt],
  );
  return <ShapesNode shapes={shapes} />;
}

const Guide = (): ReactNode => <ShapesLayer shapes={useStore(useEditor().cursor, (cursor) => cursor.guide)} />;

const CURSORS: Partial<Record<string, string>> = { pan: 'grab', picture: 'move', select: 'default' };

/** Layers, from the one that is dearest to repaint to the one that changes with every move of the pointer. */
export function MapCanvas({ runner }: { runner: ToolRunner }): ReactNode {
  const editor = useEditor();
  const tool = useSetting('tool');
  const tracing = tracingOf(editor.workspace);
  const [keyboard, pictureInput] = useMemo(
    () => [new KeyboardPointer(editor, runner), dragTracing(tracing)] as const,
    [editor, runner, tracing],
  );
  return (
    <Viewport
      camera={editor.camera}
      label="Course map. Arrow keys move, Enter uses the tool, Shift with arrows drags."
      cursor={CURSORS[tool] ?? 'crosshair'}
      input={tool === 'picture' ? pictureInput : runner}
      onKeyDown={(event) => keyboard.onKeyDown(event)}
      onKeyUp={(event) => keyboard.onKeyUp(event)}
    >
      <Ground />
      <OverlayLayer />
      <Layer listening={false}>
        <TracingLayer tracing={tracing} />
        {tool === 'area' && <AreaTint />}
        <Markings />
        <Highlights />
      </Layer>
      <Guide />
    </Viewport>
  );
}
