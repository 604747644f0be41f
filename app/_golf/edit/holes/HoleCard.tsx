import { useSortable } from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import { ArrowDown, ArrowUp, GripVertical, MapPinOff, Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { KeyboardEvent, ReactNode } from 'react';
import { offerUndo } from '@/app/_store/undo-offers';
import { Button, CommandButton } from '@/app/_ui/Button';
import { Card } from '@/app/_ui/ScreenLayout';
import { distance } from '@/lib/core/hex/hex';
import { count } from '@/lib/core/words';
import { type CourseHole, holesOf } from '@/lib/golf/course/holes-of-course';
import { holeLength } from '@/lib/golf/course/titles';
import { walksOn } from '@/lib/golf/drawing/routing';
import { updateHole } from '@/lib/golf/edit/holes';
import { withoutHole } from '@/lib/golf/edit/sheets';
import { playtestCommand } from '../commands';
import { useCourse, useEditor, useEditorState } from '../context';
import { PageChoice } from '../pages/PageChoice';
import { ParAtAGlance } from '../report/ParAtAGlance';
import { NameField, ParField } from './hole-fields';
import styles from './holes.module.css';
import { moveHole } from './move-hole';
import { TipField } from './TipField';

function HoleActions({ placed }: { placed: CourseHole }): ReactNode {
  const editor = useEditor();
  const router = useRouter();
  const { number, sheetIndex, holeIndex } = placed;
  const course = useCourse();
  const resetMarker = (): void =>
    editor.editSheet('Reset the marker', (sheet) => updateHole(sheet, holeIndex, { marker: null }));
  const remove = (): void => {
    editor.workspace.edit('Remove a hole', (each) => withoutHole(each, placed));
    if (editor.course.sheets.length < course.sheets.length)
      offerUndo(editor.workspace, `Hole ${number} is removed, with its sheet.`);
  };
  return (
    <div className="row">
      <CommandButton command={playtestCommand(editor, router)} withText />
      <span className="grow" />
      {course.sheets[sheetIndex].holes[holeIndex].marker !== null && (
        <Button icon={MapPinOff} label="Place the marker automatically" onClick={resetMarker} />
      )}
      <Button
        icon={ArrowUp}
        label="Play this hole earlier"
        disabled={number === 1}
        onClick={() => moveHole(editor, number, number - 1)}
      />
      <Button
        icon={ArrowDown}
        label="Play this hole later"
        disabled={number === holesOf(course).length}
        onClick={() => moveHole(editor, number, number + 1)}
      />
      <Button icon={Trash2} label="Remove this hole" onClick={remove} />
    </div>
  );
}

const STEPS: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

const gripIdOf = (number: number): string => `grip-of-hole-${number}`;

export function HoleCard({ placed, isCurrent }: { placed: CourseHole; isCurrent: boolean }): ReactNode {
  const editor = useEditor();
  const { number, sheetIndex, holeIndex } = placed;
  const land = useCourse().sheets[sheetIndex];
  const hole = land.holes[holeIndex];
  const walk = useEditorState('showsWalks') && walksOn(land)[holeIndex];
  // A card stands for a number and not for a hole, so after a drop nothing has to glide into place.
  const { setNodeRef, listeners, transform, isDragging } = useSortable({ id: number, transition: null });
  const moveByKey = (event: KeyboardEvent): void => {
    const step = STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    if (moveHole(editor, number, number + step)) document.getElementById(gripIdOf(number + step))?.focus();
  };
  const show = (): void => editor.showHole(placed);
  return (
    <Card
      ref={setNodeRef}
      current={isCurrent}
      className={styles.card}
      data-dragged={isDragging}
      style={{ transform: CSS.Translate.toString(transform) }}
    >
      <div className={styles.columns}>
        <button
          type="button"
          id={gripIdOf(number)}
          className={styles.grip}
          aria-label={`Reorder hole ${number}: drag, or press the up and down arrows`}
          onKeyDown={moveByKey}
          {...listeners}
        >
          <GripVertical size={16} aria-hidden />
        </button>
        <div className={styles.fields} onFocusCapture={show}>
          <Button look={isCurrent ? 'primary' : 'plain'} aria-label={`Work on hole ${number}`} onClick={show}>
            {number}
          </Button>
          <NameField placed={placed} placeholder="Name" />
          <span className={styles.length}>
            {holeLength(hole) ?? '–'}
            <span className="unseen"> hexes</span>
          </span>
          <ParField placed={placed} />
        </div>
      </div>
      {isCurrent && (
        <>
          <ParAtAGlance hole={placed} />
          <PageChoice owner={holeIndex} />
          <TipField placed={placed} />
          <HoleActions placed={placed} />
        </>
      )}
      {walk && (
        <small className={styles.walk}>
          The walk to the next tee is {count(distance(walk.from, walk.to), 'hex', 'hexes')}.
        </small>
      )}
    </Card>
  );
}
