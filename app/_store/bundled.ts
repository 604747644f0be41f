import { unwrap } from '@/lib/core/file/problem';
import type { Design } from '@/lib/work/sports';
import { parseDesign } from '@/lib/work/work';

const PREFIX = 'bundled-';

interface BundledFile {
  readonly load: () => Promise<{ default: unknown }>;
  /** A rating takes seconds to work out, so it is written down here, and a test checks it. */
  readonly rating?: 'gentle' | 'moderate' | 'hard';
}

const FILES: Record<string, BundledFile> = {
  'heron-marsh': { load: () => import('@/courses/heron-marsh.course.json'), rating: 'gentle' },
  'duckling-dell': { load: () => import('@/courses/duckling-dell.course.json'), rating: 'gentle' },
  'gull-harbor': { load: () => import('@/courses/gull-harbor.course.json'), rating: 'gentle' },
  'kingfisher-valley': { load: () => import('@/courses/kingfisher-valley.course.json'), rating: 'moderate' },
  'badger-wood': { load: () => import('@/courses/badger-wood.course.json'), rating: 'moderate' },
  'linden-park': { load: () => import('@/courses/linden-park.course.json'), rating: 'moderate' },
  'otter-lakes': { load: () => import('@/courses/otter-lakes.course.json'), rating: 'hard' },
  'saltmarsh-links': { load: () => import('@/courses/saltmarsh-links.course.json'), rating: 'hard' },
  'ibex-heights': { load: () => import('@/courses/ibex-heights.course.json'), rating: 'hard' },
  'pirate-face': { load: () => import('@/courses/pirate-face.darts.json') },
  'treasure-map': { load: () => import('@/courses/treasure-map.darts.json') },
  'moon-rocket': { load: () => import('@/courses/moon-rocket.darts.json') },
  'little-sun': { load: () => import('@/courses/little-sun.darts.json') },
  pinwheel: { load: () => import('@/courses/pinwheel.darts.json') },
  lighthouse: { load: () => import('@/courses/lighthouse.darts.json') },
  eclipse: { load: () => import('@/courses/eclipse.darts.json') },
  'corner-pub': { load: () => import('@/courses/corner-pub.darts.json') },
};

export const BUNDLED_IDS = Object.keys(FILES).map((name) => PREFIX + name);
export const STARTER_ID = BUNDLED_IDS[0];

export const isBundled = (id: string): boolean => BUNDLED_IDS.includes(id);

export async function loadBundled(id: string): Promise<Design> {
  const file = await FILES[id.slice(PREFIX.length)].load();
  return unwrap(parseDesign(JSON.stringify(file.default)));
}

export const loadAllBundled = (): Promise<{ id: string; design: Design }[]> =>
  Promise.all(BUNDLED_IDS.map(async (id) => ({ id, design: await loadBundled(id) })));

export const bundledRating = (id: string): BundledFile['rating'] => FILES[id.slice(PREFIX.length)].rating;
