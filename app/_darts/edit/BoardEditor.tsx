import { type ReactNode, useEffect, useState } from 'react';
import { ToolRail } from '@/app/_editor/ToolRail';
import { useDroppedPicture } from '@/app/_editor/use-dropped-picture';
import { useHistoryCommands } from '@/app/_shell/history-commands';
import { perWorkspace, useDraft } from '@/app/_shell/workspace-context';
import { zoomCommands } from '@/app/_stage/zoom-commands';
import { useDesign } from '@/app/_store/use-design';
import type { Workspace } from '@/app/_store/workspace';
import { CommandButtons } from '@/app/_ui/Button';
import { useCommands } from '@/app/_ui/use-commands';
import { Strip, WorkScreen } from '@/app/_ui/WorkScreen';
import type { Shape } from '@/lib/core/drawing/shapes';
import type { Board } from '@/lib/darts/board/board';
import { describeSize } from '@/lib/darts/board/extent';
import { ringsRadius } from '@/lib/darts/board/sectors';
import { tableBox } from '../board-marks';
import { BoardCanvas } from './BoardCanvas';
import styles from './board.module.css';
import { toolCommand } from './commands';
import { Desk, DeskContext, useDesk, useDeskState } from './desk';
import { receivePicture } from './pictures';
import { SidePanel } from './SidePanel';
import { ToolStrip } from './ToolStrip';
import { TOOL_GROUPS } from './tools';

const deskOf = perWorkspace<Board, Desk>((workspace) => new Desk(workspace));

function StatusStrip(): ReactNode {
  const desk = useDesk();
  const { workspace, camera } = desk;
  const [undo, ...redo] = useHistoryCommands(workspace);
  // While a polygon is being drawn, its last corner is the last thing that was done.
  const isSketching = useDeskState('sketch').length > 0;
  const history = [isSketching ? { ...undo, disabled: false, run: () => desk.dropCorner() } : undo, ...redo];
  const view = zoomCommands(camera, () => tableBox(workspace.design));
  useCommands({ History: history, View: view });
  return (
    <Strip>
      <div className="row">
        <CommandButtons commands={history} />
      </div>
      <span className={`muted ${styles.line}`}>{describeSize(useDraft(workspace))}</span>
      <div className="row">
        <CommandButtons commands={view} />
      </div>
    </Strip>
  );
}

function Screen(): ReactNode {
  const desk = useDesk();
  const [panel, tool] = [useDeskState('panel'), useDeskState('tool')];
  const [overlay, setOverlay] = useState<readonly Shape[]>([]);
  const radius = ringsRadius(useDesign(desk.workspace));
  useEffect(() => desk.showAll(), [desk]);
  // Without the rings the view stays, and leaves room to draw.
  useEffect(() => void (radius > 0 && desk.showAll()), [desk, radius]);
  useDroppedPicture((file) => receivePicture(desk, file));
  const rail = (
    <ToolRail groups={TOOL_GROUPS.map((tools) => tools.map((each) => toolCommand(desk, each)))} chosen={tool} />
  );
  return (
    <WorkScreen rail={rail} side={<SidePanel onOverlay={setOverlay} />}>
      <ToolStrip />
      <BoardCanvas overlay={panel === 'report' ? overlay : null} />
      <StatusStrip />
    </WorkScreen>
  );
}

export default function BoardEditor({ workspace }: { workspace: Workspace<Board> }): ReactNode {
  return (
    <DeskContext value={deskOf(workspace)}>
      <Screen />
    </DeskContext>
  );
}
