import { unwrap } from '@/lib/core/file/problem';
import { newPack, type Pack } from '@/lib/work/pack';
import type { Design } from '@/lib/work/sports';
import { parseDesign } from '@/lib/work/work';
import { BUNDLED_IDS, LESSON_IDS, loadBundledFile, SCHOOL, SCHOOL_ID } from './bundled';

const loadDesign = async (id: string): Promise<Design> => unwrap(parseDesign(await loadBundledFile(id)));

export const loadBundled = async (id: string): Promise<Design | Pack> =>
  id === SCHOOL_ID
    ? { ...newPack('Golf school', LESSON_IDS), author: 'Hexlinks', origin: SCHOOL, print: {} }
    : loadDesign(id);

export const loadAllBundled = (): Promise<{ id: string; design: Design }[]> =>
  Promise.all(BUNDLED_IDS.map(async (id) => ({ id, design: await loadDesign(id) })));
