import type { Course } from '../../../golf/course/course';
import type { SportCommands } from '../sport-commands';
import { analyzeCourse } from './analyze';
import { coach } from './coach';
import { generate } from './generate';
import { imageOfCourse } from './image';
import { importMap } from './import';
import { improve } from './improve';
import { simulateCourse } from './simulate';

export const GOLF_COMMANDS: SportCommands<Course> = {
  own: [coach, improve, generate],
  analyze: analyzeCourse,
  simulate: simulateCourse,
  image: imageOfCourse,
  import: importMap,
};
