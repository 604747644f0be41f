import { Option } from 'commander';
import type { Course } from '../../../golf/course/course';
import { lacksWoods, TREE_LININGS, type TreeLining } from '../../../golf/import/land/tree-linings';
import { withProgress } from '../progress';
import type { SportCommands } from '../sport-commands';
import { writeNewCourse } from './write-course';

async function run(
  _file: string,
  bytes: Uint8Array,
  { course: name, trees, output }: { course?: string; trees?: TreeLining; output: string },
): Promise<void> {
  // The readers of maps are slow to load, and no other command needs them.
  const [{ chooseCourse }, { importCourse }, { openGolfMap, realCourseOf }] = await Promise.all([
    import('../../../golf/import/choose-course'),
    import('../../../golf/import/import'),
    import('../../../golf/import/real-course'),
  ]);
  const { map, courses } = openGolfMap(bytes);
  const realCourse = realCourseOf(map, chooseCourse(courses, name));
  const { course, assumptions, fitting } = withProgress('Fitting', (show) =>
    importCourse(realCourse, { trees }, (done) => show(done / realCourse.holes.length)),
  );
  const summary = await writeNewCourse(output, course);
  for (const assumption of assumptions) console.error(`assumed: ${assumption}`);
  for (const step of fitting) console.error(`fitted: ${step}`);
  if (!trees && lacksWoods(realCourse.features))
    console.error(
      'The map shows hardly any trees. To line the holes with some, add --trees parkland or --trees forest.',
    );
  console.error(summary);
}

export const importMap: SportCommands<Course>['import'] = {
  options: [
    new Option('--course <name>', 'which course, if the file has several'),
    new Option('--trees <kind>', 'line the holes with trees, where the map has none').choices(TREE_LININGS),
  ],
  run,
};
