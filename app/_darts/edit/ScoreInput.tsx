import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import type { Camera } from '@/app/_stage/camera';
import { useDesign } from '@/app/_store/use-design';
import type { Workspace } from '@/app/_store/workspace';
import { NumberInput } from '@/app/_ui/NumberInput';
import { type Area, areasOf, type Board, MOST_SCORE, sameArea, scoreOf } from '@/lib/darts/board/board';
import { middleOfArea } from '@/lib/darts/board/score-places';
import { setScore } from '@/lib/darts/edit/scores';
import styles from './board.module.css';

interface ScoreInputProps {
  workspace: Workspace<Board>;
  camera: Camera;
  area: Area;
  onPick: (area: Area | null) => void;
  /** This is called when a key ends the typing. */
  onDone: () => void;
}

/** Shows a field on top of an area. Enter keeps the score, Tab goes on to the next area, and Escape drops it. */
export function ScoreInput({ workspace, camera, area, onPick, onDone }: ScoreInputProps): ReactNode {
  const board = useDesign(workspace);
  const field = useRef<HTMLInputElement>(null);
  const { x, y, scale } = useStore(camera.store);
  const at = middleOfArea(board, area);
  useEffect(() => {
    // The click that opened the field gives the canvas the focus first.
    const timer = setTimeout(() => {
      field.current?.focus();
      field.current?.select();
    });
    return () => clearTimeout(timer);
  }, []);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!['Enter', 'Tab', 'Escape'].includes(event.key)) return;
    event.preventDefault();
    const areas = areasOf(board);
    const next = areas[areas.findIndex((each) => sameArea(each, area)) + (event.shiftKey ? -1 : 1)];
    if (event.key === 'Tab' && next) onPick(next);
    else onDone();
  };
  return (
    <div className={styles.score} style={{ left: x + at.x * scale, top: y + at.y * scale }}>
      <NumberInput
        ref={field}
        label="A score"
        aria-label="Score of this area"
        min={0}
        max={MOST_SCORE}
        value={scoreOf(board, area)}
        onChange={(score) => workspace.edit('Change a score', (each) => setScore(each, area, score))}
        onKeyDown={onKeyDown}
        onBlur={() => onPick(null)}
      />
    </div>
  );
}
