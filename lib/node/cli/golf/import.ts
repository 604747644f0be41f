import { Option } from 'commander';
import type { Course } from '../../../golf/course/course';
import { chooseCourse } from '../../../golf/import/choose-course';
import { importCourse } from '../../../golf/import/import';
import { openGolfMap, realCourseOf } from '../../../golf/import/real-course';
import { withProgress } from '../progress';
import type { SportCommands } from '../sport-commands';
import { writeNewCourse } from './write-course';

async function run(
  _file: string,
  bytes: Uint8Array,
  { course: name, output }: { course?: string; output: string },
): Promise<void> {
  const { map, courses } = openGolfMap(bytes);
  const realCourse = realCourseOf(map, chooseCourse(courses, name));
  const { course, assumptions, fitting } = withProgress('Fitting', (show) =>
    importCourse(realCourse, realCourse.holes, (done) => show(done / realCourse.holes.length)),
  );
  const summary = await writeNewCourse(output, course);
  for (const assumption of assumptions) console.error(`assumed: ${assumption}`);
  for (const step of fitting) console.error(`fitted: ${step}`);
  console.error(summary);
}

export const importMap: SportCommands<Course>['import'] = {
  options: [new Option('--course <name>', 'which course, if the file has several')],
  run,
};
