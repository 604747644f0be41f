import { closestCenter, DndContext, PointerSensor, useSensor, useSensors } from '@dnd-kit/core';
import { SortableContext, verticalListSortingStrategy } from '@dnd-kit/sortable';
import { ClipboardList, Dices, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { toolCommand } from '@/app/_editor/ToolRail';
import { Button } from '@/app/_ui/Button';
import { Toggle } from '@/app/_ui/fields';
import { Section } from '@/app/_ui/ScreenLayout';
import { sum } from '@/lib/core/numbers';
import { count } from '@/lib/core/words';
import { type CourseHole, holesOf, totalPar } from '@/lib/golf/course/holes-of-course';
import { holeLength } from '@/lib/golf/course/titles';
import { addHole, roomForHoles } from '@/lib/golf/edit/holes';
import { mostHolesFor } from '@/lib/golf/generate/request';
import { useCourse, useEditor, useEditorField, useEditorState, useSheet } from '../context';
import { useCurrentHole } from '../report/use-analysis-cache';
import { TOOLS } from '../tools';
import { ClubCardDialog } from './ClubCardDialog';
import { GenerateHolesDialog } from './GenerateHolesDialog';
import { HoleCard } from './HoleCard';
import styles from './holes.module.css';
import { moveHole } from './move-hole';

const DRAG_AFTER = { activationConstraint: { distance: 4 } };

/** Lists all the holes of the course, in the order of play. */
function HoleList({ holes }: { holes: readonly CourseHole[] }): ReactNode {
  const editor = useEditor();
  const current = useCurrentHole();
  const sensors = useSensors(useSensor(PointerSensor, DRAG_AFTER));
  // A move announces itself, so the library's own announcements go to an element that is on no page.
  const [unheard] = useState(() => ({ container: document.createElement('div') }));
  return (
    <DndContext
      accessibility={unheard}
      sensors={sensors}
      collisionDetection={closestCenter}
      onDragEnd={({ active, over }) => over && moveHole(editor, Number(active.id), Number(over.id))}
    >
      <SortableContext items={holes.map(({ number }) => number)} strategy={verticalListSortingStrategy}>
        <ol className={styles.list}>
          {holes.map((placed) => (
            <HoleCard key={placed.number} placed={placed} isCurrent={placed.number === current?.number} />
          ))}
        </ol>
      </SortableContext>
    </DndContext>
  );
}

export function HolesPanel(): ReactNode {
  const editor = useEditor();
  const [course, sheet, sheetIndex] = [useCourse(), useSheet(), useEditorState('sheetIndex')];
  const walks = useEditorField('showsWalks');
  const [isGenerating, setGenerating] = useState(false);
  const [showsCard, setShowsCard] = useState(false);
  const holes = holesOf(course);
  const add = (): void => {
    editor.editSheet('Add a hole', addHole);
    editor.set({ owner: sheet.holes.length });
    toolCommand(editor, TOOLS.fairway).run();
  };
  const isFull = !course.sheets[sheetIndex] || roomForHoles(course, sheetIndex) < 1;
  const length = sum(course.sheets.flatMap((each) => each.holes.map((hole) => holeLength(hole) ?? 0)));
  return (
    <Section
      title="Holes"
      actions={
        <Button icon={Plus} disabled={isFull} onClick={add}>
          Add a hole
        </Button>
      }
    >
      {holes.length > 0 && (
        <div className={`muted ${styles.heads}`} aria-hidden>
          <span>Hexes</span>
          <span>Par</span>
        </div>
      )}
      <HoleList holes={holes} />
      {holes.length > 1 && (
        <p className="muted">
          In all: {count(length, 'hex', 'hexes')}, par {totalPar(course)}.
        </p>
      )}
      {holes.length > 0 && (
        <Button icon={ClipboardList} look="quiet" onClick={() => setShowsCard(true)}>
          Lengths, stroke index and dedication…
        </Button>
      )}
      {sheet.holes.length > 1 && <Toggle label="Show the walks from green to tee" {...walks} />}
      {course.sheets[sheetIndex] && mostHolesFor({ course, sheetIndex }) > 0 && (
        <Button icon={Dices} look="quiet" onClick={() => setGenerating(true)}>
          Generate holes on this sheet…
        </Button>
      )}
      {isGenerating && <GenerateHolesDialog onClose={() => setGenerating(false)} />}
      {showsCard && <ClubCardDialog onClose={() => setShowsCard(false)} />}
    </Section>
  );
}
