import { expose } from 'comlink';
import { type Generated, generateCourse, rerollHole } from '@/lib/golf/generate/generate';
import type { CourseRequest } from '@/lib/golf/generate/request';
import { describeSite } from '@/lib/golf/import/find-courses';
import { importCourse } from '@/lib/golf/import/import';
import { type GolfMap, openGolfMap, type Survey, surveySite } from '@/lib/golf/import/real-course';

/** A map can be large, so it stays here while the user chooses among its courses. */
let opened: GolfMap | null = null;

const api = {
  generateCourse(request: CourseRequest, rerolls: readonly number[], onProgress: (done: number) => void): Generated {
    return rerolls.reduce(rerollHole, generateCourse(request, onProgress));
  },
  rerollHole,
  async openMap(file: Blob): Promise<{ name: string; about: string }[]> {
    opened = openGolfMap(new Uint8Array(await file.arrayBuffer()));
    return opened.sites.map((site) => ({ name: site.name, about: describeSite(site) }));
  },
  surveySite(index: number): Survey {
    if (!opened) throw new Error('No map is open.');
    return surveySite(opened.map, opened.sites[index]);
  },
  importCourse,
};

export type CoursesApi = typeof api;

expose(api);
