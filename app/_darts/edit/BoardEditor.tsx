import { type ReactNode, useEffect, useState } from 'react';
import { zoomCommands } from '@/app/_canvas/zoom-commands';
import { ToolRail } from '@/app/_editor/ToolRail';
import { useDroppedPicture } from '@/app/_editor/use-dropped-picture';
import { useHistoryCommands } from '@/app/_shell/work-commands';
import { usePreview } from '@/app/_shell/workspace-context';
import { useWork } from '@/app/_store/use-work';
import type { Workspace } from '@/app/_store/workspace';
import { CommandButtons } from '@/app/_ui/Button';
import { ScreenLayout, Strip } from '@/app/_ui/ScreenLayout';
import { Working } from '@/app/_ui/status';
import { useCommands } from '@/app/_ui/use-commands';
import { useSettled } from '@/app/_ui/use-settled';
import { cached } from '@/lib/core/cache';
import type { Shape } from '@/lib/core/drawing/shapes';
import type { Board } from '@/lib/darts/board/board';
import { describeSize } from '@/lib/darts/board/extent';
import { ringsRadius } from '@/lib/darts/board/sectors';
import { paperBox } from '../board-marks';
import { useLaidOut } from '../use-laid-out';
import { BoardCanvas } from './BoardCanvas';
import styles from './board.module.css';
import { EditorContext, LaidOutContext, useEditor, useEditorState, useLaidOutBoard } from './context';
import { DartsEditor } from './editor';
import { receivePicture } from './pictures';
import { SidePanel } from './SidePanel';
import { ToolStrip } from './ToolStrip';
import { TOOL_GROUPS } from './tools';

const editorOf = cached((workspace: Workspace<Board>) => new DartsEditor(workspace));

function StatusStrip(): ReactNode {
  const editor = useEditor();
  const { workspace, camera } = editor;
  const [undo, ...redo] = useHistoryCommands(workspace);
  // While a polygon is being drawn, its last corner is the last thing that was done.
  const isDrawingPolygon = useEditorState('polygonCorners').length > 0;
  const history = [isDrawingPolygon ? { ...undo, disabled: false, run: () => editor.dropCorner() } : undo, ...redo];
  const view = zoomCommands(camera, () => paperBox(workspace.work));
  useCommands({ History: history, View: view });
  const size = describeSize(usePreview(workspace));
  const isLayingOut = useLaidOutBoard().current === null;
  const hasLasted = useSettled(isLayingOut);
  return (
    <Strip>
      <div className="row">
        <CommandButtons commands={history} />
      </div>
      {isLayingOut && hasLasted ? (
        <Working text="Laying out the board…" />
      ) : (
        <span className={`muted ${styles.line}`}>{size}</span>
      )}
      <div className="row">
        <CommandButtons commands={view} />
      </div>
    </Strip>
  );
}

export default function BoardEditor({ workspace }: { workspace: Workspace<Board> }): ReactNode {
  const editor = editorOf(workspace);
  const [overlay, setOverlay] = useState<readonly Shape[]>([]);
  const board = useWork(workspace);
  const laidOut = useLaidOut(editor.layoutWorker, board);
  useEffect(() => {
    editor.laidOut = laidOut.latest;
    return () => {
      editor.laidOut = null;
    };
  }, [editor, laidOut]);
  useEffect(() => () => editor.layoutWorker.cancel(), [editor]);
  const radius = ringsRadius(board);
  useEffect(() => editor.showAll(), [editor]);
  // Without the rings the view stays, and leaves room to draw.
  useEffect(() => void (radius > 0 && editor.showAll()), [editor, radius]);
  useDroppedPicture((file) => receivePicture(editor, file));
  return (
    <EditorContext value={editor}>
      <LaidOutContext value={laidOut}>
        <ScreenLayout
          rail={<ToolRail editor={editor} groups={TOOL_GROUPS} />}
          side={<SidePanel onOverlay={setOverlay} />}
        >
          <ToolStrip />
          <BoardCanvas heatMap={overlay} />
          <StatusStrip />
        </ScreenLayout>
      </LaidOutContext>
    </EditorContext>
  );
}
