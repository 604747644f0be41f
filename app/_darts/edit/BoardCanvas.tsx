import { type ReactNode, useMemo, useRef } from 'react';
import { useStore } from 'zustand';
import { ShapesLayer } from '@/app/_canvas/ShapesLayer';
import { EditorCanvas } from '@/app/_editor/EditorCanvas';
import { usePreview } from '@/app/_shell/workspace-context';
import { useWork } from '@/app/_store/use-work';
import type { Shape } from '@/lib/core/drawing/shapes';
import { drawnAreasOf, keyOfArea } from '@/lib/darts/board/board';
import { touchedAreas } from '@/lib/darts/board/touching';
import { drawBoard, drawPreview } from '@/lib/darts/drawing/board';
import { drawLandedDie, drawPaper, lightAreas, pointAtFinding } from '../board-marks';
import styles from './board.module.css';
import { useEditor, useLaidOutBoard } from './context';
import { moveWithArrows } from './keyboard';
import { ScoreInput } from './ScoreInput';
import { dieOn, SAMPLE_FACE } from './sample-die';

/** While the report shows, its heat map takes the place of the board's own colors. */
export function BoardCanvas({ heatMap }: { heatMap: readonly Shape[] }): ReactNode {
  const editor = useEditor();
  const [settled, board] = [useWork(editor.workspace), usePreview(editor.workspace)];
  const state = useStore(editor.store);
  const overlay = state.panel === 'report' ? heatMap : null;
  const host = useRef<HTMLDivElement>(null);

  const endTyping = (): void => {
    editor.set({ typed: null });
    host.current?.querySelector<HTMLElement>('[role=application]')?.focus();
  };

  const { current, latest } = useLaidOutBoard();
  // Rings alone are quick enough to lay out for every frame of a drag.
  const exact = drawnAreasOf(board).length === 0 ? board : board === settled ? current : null;
  const ground = useMemo(() => {
    const style = overlay ? 'ink-saver' : 'color';
    return [
      drawPaper(board),
      ...(exact ? drawBoard(exact, style, 0, overlay ?? []) : drawPreview(board, latest, style)),
    ];
  }, [board, exact, latest, overlay]);
  const die = dieOn(settled, state.die);
  const marks = [
    ...(exact ? lightAreas(exact, touchedAreas(exact, die)) : []),
    ...(exact && state.finding ? pointAtFinding(exact, state.finding) : []),
    drawLandedDie(board, die, SAMPLE_FACE),
  ];
  return (
    <div ref={host} className={styles.canvas}>
      <EditorCanvas
        editor={editor}
        label="Darts board. Arrow keys move the selected shape, or else the die, and Enter edits its score."
        onKeyDown={(event) => moveWithArrows(editor, event)}
      >
        <ShapesLayer shapes={ground} />
        <ShapesLayer shapes={marks} />
      </EditorCanvas>
      {state.typed && <ScoreInput key={keyOfArea(state.typed)} area={state.typed} onDone={endTyping} />}
    </div>
  );
}
