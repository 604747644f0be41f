import { expose } from 'comlink';
import { generateCourse, rerollHole } from '@/lib/golf/generate/generate';
import { type GolfMap, type Imported, importSite, openGolfMap } from '@/lib/golf/import/import';
import { describeSite } from '@/lib/golf/import/sites';

/** A map can be large, so it stays here while the user chooses among its courses. */
let opened: GolfMap | null = null;

const api = {
  generateCourse,
  rerollHole,
  async openMap(file: Blob): Promise<{ name: string; about: string }[]> {
    opened = openGolfMap(new Uint8Array(await file.arrayBuffer()));
    return opened.sites.map((site) => ({ name: site.name, about: describeSite(site) }));
  },
  importSite(index: number): Imported {
    const { map, sites } = opened as GolfMap;
    return importSite(map, sites[index]);
  },
};

export type CoursesApi = typeof api;

expose(api);
