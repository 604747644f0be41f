import { proxy } from 'comlink';
import { ListOrdered, Plus, Redo2, RotateCcw, Undo2 } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { Button } from '@/app/_ui/Button';
import { type Choice, Segments } from '@/app/_ui/fields';
import { isTyping } from '@/app/_ui/focus';
import { Alert, Working } from '@/app/_ui/status';
import { useWindowEvent } from '@/app/_ui/use-window-event';
import { useWorkerQuery } from '@/app/_workers/use-worker-query';
import { LIMITS } from '@/lib/core/file/limits';
import type { Course } from '@/lib/golf/course/course';
import type { CoursePlan } from '@/lib/golf/course/plan';
import { lacksWoods, type TreeLining } from '@/lib/golf/import/land/tree-linings';
import type { RealCourse } from '@/lib/golf/import/real-course';
import newCourse from '../new-course/new-course.module.css';
import { useCoursesWorker } from '../new-course/use-courses-worker';
import { ReviewEditor } from './editor';
import { HoleFields } from './HoleFields';
import { HoleList } from './HoleList';
import { RealMap } from './RealMap';
import styles from './review.module.css';
import { SheetsPreview } from './SheetsPreview';

/** This pause lets the user make several corrections in a row. */
const SETTLE_MS = 400;

const TREE_CHOICES: Choice<TreeLining>[] = [
  ['none', 'No trees'],
  ['parkland', 'Parkland'],
  ['forest', 'Forest'],
];

function Points({ title, points }: { title: string; points: readonly string[] }): ReactNode {
  if (points.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <ul className="muted bullets">
        {points.map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
    </section>
  );
}

function Tools({ review }: { review: ReviewEditor }): ReactNode {
  const { task } = useStore(review.store);
  const history = useStore(review.edits.store, (state) => state.history);
  const [isOrdering, isAdding] = [task?.kind === 'order', task?.kind === 'new tee' || task?.kind === 'new green'];
  const { length } = history.present;
  return (
    <div className={`row ${styles.tools}`}>
      <Button
        icon={ListOrdered}
        aria-pressed={isOrdering}
        disabled={length < 2}
        onClick={() => review.ask(isOrdering ? null : { kind: 'order', done: 0 })}
      >
        Reorder
      </Button>
      <Button
        icon={Plus}
        aria-pressed={isAdding}
        disabled={length >= LIMITS.courseHoles}
        onClick={() => review.ask(isAdding ? null : { kind: 'new tee' })}
      >
        Add a hole
      </Button>
      <span className="grow" />
      <Button
        icon={Undo2}
        label="Undo"
        keys="mod+z"
        repeats
        aria-disabled={history.past.length === 0}
        onClick={() => review.travel('undo')}
      />
      <Button
        icon={Redo2}
        label="Redo"
        keys="mod+shift+z"
        repeats
        aria-disabled={history.future.length === 0}
        onClick={() => review.travel('redo')}
      />
    </div>
  );
}

/** Shows the real map with its holes to be put right, and under it the sheets that they make. */
export function CourseReview({
  realCourse,
  plan,
  onOpen,
}: {
  realCourse: RealCourse;
  plan: CoursePlan;
  onOpen: (course: Course) => void;
}): ReactNode {
  const [review] = useState(() => new ReviewEditor(realCourse));
  const holes = useStore(review.edits.store, ({ history }) => history.present);
  const [trees, setTrees] = useState<TreeLining>('none');
  const { answer, latest, isStale, failure, progress } = useWorkerQuery(useCoursesWorker(), {
    key: [realCourse, holes, trees],
    ask: (api, onProgress) => api.importCourse(realCourse, { holes, trees }, proxy(onProgress)),
    delayMs: SETTLE_MS,
  });
  // Escape ends a question before it may close the dialog.
  const endTask = (event: globalThis.KeyboardEvent): void => {
    if (event.key !== 'Escape' || !review.state.task) return;
    event.preventDefault();
    review.ask(null);
  };
  useWindowEvent('keydown', endTask, { capture: true });
  const onKeyDown = (event: KeyboardEvent): void => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y') || isTyping(event.target)) return;
    event.preventDefault();
    review.travel(key === 'y' || event.shiftKey ? 'redo' : 'undo');
  };

  return (
    <>
      <div className={`row wrap ${newCourse.actions} ${styles.actions}`}>
        <Button look="primary" disabled={!answer} onClick={() => answer && onOpen(answer.course)}>
          Use this course
        </Button>
        {!isStale ? (
          <p className="muted grow">{latest?.fitting[0]}</p>
        ) : (
          <Working
            text={`Fitting holes to par: ${progress ?? 0} of ${holes.length}`}
            share={(progress ?? 0) / holes.length}
          />
        )}
      </div>
      {failure && !isStale && <Alert>{failure}</Alert>}
      {lacksWoods(realCourse.features) && (
        <Segments
          label="The map shows hardly any trees. Line the holes with some?"
          choices={TREE_CHOICES}
          value={trees}
          onChange={setTrees}
        />
      )}
      <section className={styles.review} aria-label={`The holes of ${realCourse.name}`} onKeyDown={onKeyDown}>
        <RealMap review={review} plan={latest?.course.plan ?? plan} />
        <Tools review={review} />
        <HoleFields review={review} />
        <HoleList review={review} />
      </section>
      <div className="row wrap">
        <p className={`muted ${styles.credit}`}>{realCourse.credit}</p>
        <Button icon={RotateCcw} aria-disabled={holes === realCourse.holes} onClick={() => review.startOver()}>
          Start over
        </Button>
      </div>
      {latest && (
        <div className={`stack ${newCourse.preview}`} data-stale={!answer}>
          <Points title="What was assumed" points={latest.assumptions} />
          <Points title="How it was fitted to par" points={latest.fitting.slice(1)} />
          <SheetsPreview course={latest.course} />
        </div>
      )}
    </>
  );
}
