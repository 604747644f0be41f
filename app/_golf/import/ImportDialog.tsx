import { type ReactNode, useState } from 'react';
import { Dialog } from '@/app/_ui/Dialog';
import { type Choice, Select } from '@/app/_ui/fields';
import { NotOpenedDialog } from '@/app/_ui/ProblemsDialog';
import { Alert, Working } from '@/app/_ui/status';
import { useLoaded } from '@/app/_ui/use-loaded';
import type { LazyWorker } from '@/app/_workers/lazy-worker';
import { useWorkerQuery } from '@/app/_workers/use-worker-query';
import { messageOf } from '@/lib/core/words';
import type { Course } from '@/lib/golf/course/course';
import type { CoursesApi } from '../new-course/courses.worker';
import { useCoursesWorker } from '../new-course/use-courses-worker';

/** The review loads only now, because it brings the canvas along. Returns a message if either part fails. */
const loadReview = (
  worker: LazyWorker<CoursesApi>,
  index: number,
): Promise<[ReturnType<CoursesApi['realCourseOf']>, typeof import('./CourseReview')] | string> =>
  Promise.all([worker.call((api) => api.realCourseOf(index)), import('./CourseReview')]).catch(messageOf);

interface SurveyedCourseProps {
  worker: LazyWorker<CoursesApi>;
  index: number;
  onOpen: (course: Course) => void;
}

function SurveyedCourse({ worker, index, onOpen }: SurveyedCourseProps): ReactNode {
  // A query would cancel this by ending the worker, which holds the opened map.
  const loaded = useLoaded(loadReview, worker, index);
  if (loaded === undefined) return <Working text="Finding the holes" />;
  if (typeof loaded === 'string') return <Alert>{loaded}</Alert>;
  const [{ realCourse, plan }, { CourseReview }] = loaded;
  return <CourseReview realCourse={realCourse} plan={plan} onOpen={onOpen} />;
}

export function ImportDialog({ file, onOpen }: { file: File; onOpen: (course: Course) => void }): ReactNode {
  const worker = useCoursesWorker();
  const { answer: courses, failure } = useWorkerQuery(worker, { key: [file], ask: (api) => api.openMap(file) });
  const [index, setIndex] = useState(0);
  if (failure) return <NotOpenedDialog name={file.name} problems={[{ path: '', message: failure }]} />;
  return (
    <Dialog title={courses?.length === 1 ? courses[0].name : 'A real course'} wide hasInput>
      {courses && courses.length > 1 && (
        <Select
          label={`Which of the ${courses.length} courses in the file?`}
          value={index}
          choices={courses.map(({ name, about }, each): Choice<number> => [each, `${name} (${about})`])}
          onChange={setIndex}
        />
      )}
      {courses ? (
        <SurveyedCourse key={index} worker={worker} index={index} onOpen={onOpen} />
      ) : (
        <Working text="Reading the map" />
      )}
    </Dialog>
  );
}
