import { type ReactNode, useCallback, useState } from 'react';
import type { Course } from '@/lib/course/course';
import { messageOf } from '@/lib/file/words';
import { Button } from '../_ui/Button';
import { Dialog } from '../_ui/Dialog';
import { type Choice, Select } from '../_ui/fields';
import { closeDialog } from '../_ui/notices';
import { useLoaded } from '../_ui/use-loaded';
import type { Background } from '../_workers/background';
import type { CoursesApi } from '../_workers/courses.worker';
import { SheetsPreview } from './SheetsPreview';
import { useCoursesWorker } from './use-courses-worker';

const Failure = ({ message }: { message: string }): ReactNode => (
  <p className="warning" role="alert">
    {message}
  </p>
);

function ImportedSite({
  worker,
  index,
  onOpen,
}: {
  worker: Background<CoursesApi>;
  index: number;
  onOpen: (course: Course) => void;
}): ReactNode {
  const imported = useLoaded(
    useCallback(() => worker.call((api) => api.importSite(index)).catch(messageOf), [worker, index]),
  );
  if (imported === undefined) return <progress aria-label="Laying out the holes" />;
  if (typeof imported === 'string') return <Failure message={imported} />;
  const { course, assumptions } = imported;
  return (
    <>
      <div className="row">
        <Button look="primary" onClick={() => onOpen(course)}>
          Use this course
        </Button>
      </div>
      {assumptions.length > 0 && <h3>What was assumed</h3>}
      <ul className="muted">
        {assumptions.map((assumption) => (
          <li key={assumption}>{assumption}</li>
        ))}
      </ul>
      <SheetsPreview course={course} />
      <p className="muted">{course.credit}</p>
    </>
  );
}

export function ImportDialog({ file, onOpen }: { file: File; onOpen: (course: Course) => void }): ReactNode {
  const worker = useCoursesWorker();
  const sites = useLoaded(useCallback(() => worker.call((api) => api.openMap(file)).catch(messageOf), [worker, file]));
  const [index, setIndex] = useState(0);
  return (
    <Dialog title="A real course" wide={typeof sites !== 'string'} onClose={closeDialog}>
      {sites === undefined && <progress aria-label="Reading the map" />}
      {typeof sites === 'string' && <Failure message={sites} />}
      {Array.isArray(sites) && (
        <>
          {sites.length > 1 && (
            <Select
              label={`Which of the ${sites.length} courses in the file?`}
              value={index}
              choices={sites.map(({ name, about }, each): Choice<number> => [each, `${name} (${about})`])}
              onChange={setIndex}
            />
          )}
          <ImportedSite key={index} worker={worker} index={index} onOpen={onOpen} />
        </>
      )}
    </Dialog>
  );
}
