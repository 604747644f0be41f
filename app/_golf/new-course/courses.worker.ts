import { expose } from 'comlink';
import type { CoursePlan } from '@/lib/golf/course/plan';
import { type Generated, generateCourse, type Progress, rerollHole } from '@/lib/golf/generate/generate';
import type { CourseRequest } from '@/lib/golf/generate/request';
import { describeCourse } from '@/lib/golf/import/find-courses';
import { importCourse } from '@/lib/golf/import/import';
import { planOf } from '@/lib/golf/import/land/plan';
import { type GolfMap, openGolfMap, type RealCourse, realCourseOf } from '@/lib/golf/import/real-course';

/** A map can be large, so it stays here while the user chooses among its courses. */
let opened: GolfMap | null = null;

const api = {
  generateCourse(
    request: CourseRequest,
    rerolls: readonly number[],
    onProgress: (progress: Progress) => void,
  ): Generated {
    return rerolls.reduce(rerollHole, generateCourse(request, onProgress));
  },
  rerollHole,
  async openMap(file: Blob): Promise<{ name: string; about: string }[]> {
    opened = openGolfMap(new Uint8Array(await file.arrayBuffer()));
    return opened.courses.map((mapped) => ({ name: mapped.name, about: describeCourse(mapped) }));
  },
  /** The plan shows the map alone, until the holes are fitted. */
  realCourseOf(index: number): { realCourse: RealCourse; plan: CoursePlan } {
    if (!opened) throw new Error('No map is open.');
    const realCourse = realCourseOf(opened.map, opened.courses[index]);
    return { realCourse, plan: planOf(realCourse) };
  },
  importCourse,
};

export type CoursesApi = typeof api;

expose(api);
