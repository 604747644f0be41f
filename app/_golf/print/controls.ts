import type { PrintControls } from '@/app/_shell/sport-screens';
import type { Course } from '@/lib/golf/course/course';
import { bindingOf } from '@/lib/golf/print/options';
import { LayoutFields, RareFields } from './CourseFields';
import { CourseImageFields } from './ImageFields';

export const COURSE_PRINT_CONTROLS: PrintControls<Course> = {
  Layout: LayoutFields,
  More: RareFields,
  Image: CourseImageFields,
  bindingOf,
};
