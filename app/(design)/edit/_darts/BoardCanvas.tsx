import { type KeyboardEvent, type ReactNode, useMemo, useRef } from 'react';
import { drawLandedDie, drawPaper, lightAreas, nudged } from '@/app/_darts/board-marks';
import type { Camera } from '@/app/_stage/camera';
import { MARK_COLOR } from '@/app/_stage/marks';
import { ShapesLayer } from '@/app/_stage/ShapesLayer';
import { Viewport } from '@/app/_stage/Viewport';
import type { Workspace } from '@/app/_store/workspace';
import { circle } from '@/lib/core/drawing/paths';
import { painted, type Shape } from '@/lib/core/drawing/shapes';
import { areaAt, type Board, CENTER, radiusOf } from '@/lib/darts/board/board';
import { drawBoard } from '@/lib/darts/drawing/board';
import { touchedAreas } from '@/lib/darts/rules/scoring';
import { useDraft } from '../../_frame/workspace-context';
import styles from './board.module.css';
import type { Grip } from './board-gestures';
import { ScoreInput } from './ScoreInput';
import { SAMPLE_FACE } from './sample-die';
import type { BoardInput } from './use-board-input';

const CURSORS: Record<Grip['kind'], string> = { die: 'move', radius: 'nesw-resize', area: 'pointer' };

interface BoardCanvasProps {
  workspace: Workspace<Board>;
  camera: Camera;
  input: BoardInput;
  /** The report's heat map, which takes the place of the board's own colors. */
  overlay: readonly Shape[] | null;
}

export function BoardCanvas({ workspace, camera, input, overlay }: BoardCanvasProps): ReactNode {
  const { die, moveDie, picked, pick, grip, gestures } = input;
  const board = useDraft(workspace);
  const host = useRef<HTMLDivElement>(null);

  const onKeyDown = (event: KeyboardEvent): void => {
    const moved = nudged(board, die, event);
    if (moved) moveDie({ ...die, ...moved });
    else if (event.key === 'Enter') pick(areaAt(board, die));
    else return;
    event.preventDefault();
  };
  const endTyping = (): void => {
    pick(null);
    host.current?.querySelector<HTMLElement>('[role=application]')?.focus();
  };

  const ground = useMemo(
    () => [drawPaper(board), ...(overlay ?? []), ...drawBoard(board, overlay ? 'ink-saver' : 'color')],
    [board, overlay],
  );
  const gripped = grip?.kind === 'radius' ? board.rings[grip.ring] : undefined;
  const marks = [
    ...lightAreas(board, touchedAreas(board, die)),
    ...(gripped ? [painted(circle(CENTER, gripped.outerMm), { stroke: MARK_COLOR, width: radiusOf(board) / 60 })] : []),
    drawLandedDie(board, die, SAMPLE_FACE),
  ];
  return (
    <div ref={host} className={styles.canvas}>
      <Viewport
        camera={camera}
        label="Darts board. Arrow keys move the die, and Enter edits the score under it."
        cursor={grip ? CURSORS[grip.kind] : undefined}
        input={gestures}
        onKeyDown={onKeyDown}
      >
        <ShapesLayer shapes={ground} />
        <ShapesLayer shapes={marks} />
      </Viewport>
      {picked && (
        <ScoreInput
          key={`${picked.ring} ${picked.sector}`}
          workspace={workspace}
          camera={camera}
          area={picked}
          onPick={pick}
          onDone={endTyping}
        />
      )}
    </div>
  );
}
