import { Option } from 'commander';
import { count } from '../../../core/words';
import { type Course, holesOf, totalPar } from '../../../golf/course/course';
import { writeCourse } from '../../../golf/course/write';
import { chooseCourse } from '../../../golf/import/choose-course';
import { importCourse } from '../../../golf/import/import';
import { openGolfMap, realCourseOf } from '../../../golf/import/real-course';
import { writeOutput } from '../files';
import { ProgressBar } from '../progress';
import type { SportCommands } from '../sport-commands';

async function run(
  _file: string,
  bytes: Uint8Array,
  { course: name, output }: { course?: string; output: string },
): Promise<void> {
  const { map, courses } = openGolfMap(bytes);
  const realCourse = realCourseOf(map, chooseCourse(courses, name));
  const bar = new ProgressBar('Fitting');
  bar.show(0);
  const { course, assumptions, fitting } = importCourse(realCourse, realCourse.holes, (done) =>
    bar.show(done / realCourse.holes.length),
  );
  bar.clear();
  await writeOutput(output, writeCourse(course));
  for (const assumption of assumptions) console.error(`assumed: ${assumption}`);
  for (const step of fitting) console.error(`fitted: ${step}`);
  console.error(
    `Wrote ${output}: ${course.name}, ${count(holesOf(course).length, 'hole')} on ${count(course.sheets.length, 'sheet')}, par ${totalPar(course)}.`,
  );
}

export const importMap: SportCommands<Course>['import'] = {
  options: [new Option('--course <name>', 'which course, if the file has several')],
  run,
};
