import { type Design, parseDesign } from '@/lib/design/design';
import { unwrap } from '@/lib/file/problem';

const PREFIX = 'bundled-';

const FILES: Record<string, () => Promise<{ default: unknown }>> = {
  'heron-marsh': () => import('@/courses/heron-marsh.course.json'),
  'little-sun': () => import('@/courses/little-sun.darts.json'),
  pinwheel: () => import('@/courses/pinwheel.darts.json'),
  lighthouse: () => import('@/courses/lighthouse.darts.json'),
  eclipse: () => import('@/courses/eclipse.darts.json'),
  'corner-pub': () => import('@/courses/corner-pub.darts.json'),
};

export const BUNDLED_IDS = Object.keys(FILES).map((name) => PREFIX + name);
export const STARTER_ID = BUNDLED_IDS[0];

export const isBundled = (id: string): boolean => BUNDLED_IDS.includes(id);

export async function loadBundled(id: string): Promise<Design> {
  const file = await FILES[id.slice(PREFIX.length)]();
  return unwrap(parseDesign(JSON.stringify(file.default)));
}
