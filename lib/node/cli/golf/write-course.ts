import { count } from '../../../core/words';
import type { Course } from '../../../golf/course/course';
import { holesOf, totalPar } from '../../../golf/course/holes-of-course';
import { writeCourse } from '../../../golf/course/write';
import { writeOutput } from '../files';

/** Writes a new course, and returns the line that tells the user so. */
export async function writeNewCourse(output: string, course: Course): Promise<string> {
  await writeOutput(output, writeCourse(course));
  const size = `${count(holesOf(course).length, 'hole')} on ${count(course.sheets.length, 'sheet')}`;
  return `Wrote ${output}: ${course.name}, ${size}, par ${totalPar(course)}.`;
}
