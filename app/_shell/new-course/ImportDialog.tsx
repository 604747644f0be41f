import { type ReactNode, useCallback, useState } from 'react';
import { Button } from '@/app/_ui/Button';
import { Dialog } from '@/app/_ui/Dialog';
import { type Choice, Select } from '@/app/_ui/fields';
import { closeDialog } from '@/app/_ui/notices';
import { NotOpenedDialog } from '@/app/_ui/ProblemsDialog';
import { Alert, Working } from '@/app/_ui/status';
import { useLoaded } from '@/app/_ui/use-loaded';
import type { LazyWorker } from '@/app/_workers/lazy-worker';
import { messageOf } from '@/lib/core/words';
import type { Course } from '@/lib/golf/course/course';
import styles from '../shell.module.css';
import type { CoursesApi } from './courses.worker';
import { SheetsPreview } from './SheetsPreview';
import { useCoursesWorker } from './use-courses-worker';

function ImportedSite({
  worker,
  index,
  onOpen,
}: {
  worker: LazyWorker<CoursesApi>;
  index: number;
  onOpen: (course: Course) => void;
}): ReactNode {
  const imported = useLoaded(
    useCallback(() => worker.call((api) => api.importSite(index)).catch(messageOf), [worker, index]),
  );
  if (imported === undefined) return <Working text="Laying out the holes" />;
  if (typeof imported === 'string') return <Alert>{imported}</Alert>;
  const { course, assumptions } = imported;
  return (
    <>
      <div className="row">
        <Button look="primary" onClick={() => onOpen(course)}>
          Use this course
        </Button>
      </div>
      {assumptions.length > 0 && (
        <section aria-label="What was assumed">
          <h3>What was assumed</h3>
          <ul className={`muted ${styles.points}`}>
            {assumptions.map((assumption) => (
              <li key={assumption}>{assumption}</li>
            ))}
          </ul>
        </section>
      )}
      <SheetsPreview course={course} />
      <p className="muted">{course.credit}</p>
    </>
  );
}

export function ImportDialog({ file, onOpen }: { file: File; onOpen: (course: Course) => void }): ReactNode {
  const worker = useCoursesWorker();
  const sites = useLoaded(useCallback(() => worker.call((api) => api.openMap(file)).catch(messageOf), [worker, file]));
  const [index, setIndex] = useState(0);
  if (typeof sites === 'string') return <NotOpenedDialog name={file.name} problems={[{ path: '', message: sites }]} />;
  return (
    <Dialog title="A real course" wide holdsWork onClose={closeDialog}>
      {sites && sites.length > 1 && (
        <Select
          label={`Which of the ${sites.length} courses in the file?`}
          value={index}
          choices={sites.map(({ name, about }, each): Choice<number> => [each, `${name} (${about})`])}
          onChange={setIndex}
        />
      )}
      {sites ? (
        <ImportedSite key={index} worker={worker} index={index} onOpen={onOpen} />
      ) : (
        <Working text="Reading the map" />
      )}
    </Dialog>
  );
}
