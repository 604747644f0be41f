const PREFIX = 'bundled-';

export interface BundledFacts {
  /** A rating takes seconds to work out, so it is written down here, and a test checks it. A lesson has none. */
  readonly rating?: 'gentle' | 'moderate' | 'hard';
  /** The rules suit players from this age. */
  readonly age?: number;
  /** This is a guess for two players: a minute for each stroke of par under the rulebook, and less under simpler rules. */
  readonly minutes?: number;
}

interface BundledFile extends BundledFacts {
  readonly load: () => Promise<{ default: unknown }>;
}

const LESSON_FILES: Record<string, BundledFile> = {
  'golf-school-1': { load: () => import('@/courses/golf-school-1.course.json'), age: 7, minutes: 5 },
  'golf-school-2': { load: () => import('@/courses/golf-school-2.course.json'), age: 7, minutes: 5 },
  'golf-school-3': { load: () => import('@/courses/golf-school-3.course.json'), age: 8, minutes: 10 },
  'golf-school-4': { load: () => import('@/courses/golf-school-4.course.json'), age: 8, minutes: 10 },
  'golf-school-5': { load: () => import('@/courses/golf-school-5.course.json'), age: 9, minutes: 10 },
};

const FILES: Record<string, BundledFile> = {
  'heron-marsh': { load: () => import('@/courses/heron-marsh.course.json'), rating: 'gentle', age: 9, minutes: 15 },
  'duckling-dell': { load: () => import('@/courses/duckling-dell.course.json'), rating: 'gentle', age: 7, minutes: 15 },
  'gull-harbor': { load: () => import('@/courses/gull-harbor.course.json'), rating: 'gentle', age: 9, minutes: 25 },
  'kingfisher-valley': {
    load: () => import('@/courses/kingfisher-valley.course.json'),
    rating: 'moderate',
    age: 9,
    minutes: 70,
  },
  'badger-wood': { load: () => import('@/courses/badger-wood.course.json'), rating: 'moderate', age: 9, minutes: 35 },
  'linden-park': { load: () => import('@/courses/linden-park.course.json'), rating: 'moderate', age: 9, minutes: 70 },
  'otter-lakes': { load: () => import('@/courses/otter-lakes.course.json'), rating: 'hard', age: 9, minutes: 20 },
  'saltmarsh-links': {
    load: () => import('@/courses/saltmarsh-links.course.json'),
    rating: 'hard',
    age: 9,
    minutes: 35,
  },
  'ibex-heights': { load: () => import('@/courses/ibex-heights.course.json'), rating: 'hard', age: 9, minutes: 70 },
  'pirate-face': { load: () => import('@/courses/pirate-face.darts.json') },
  'treasure-map': { load: () => import('@/courses/treasure-map.darts.json') },
  'moon-rocket': { load: () => import('@/courses/moon-rocket.darts.json') },
  'little-sun': { load: () => import('@/courses/little-sun.darts.json') },
  pinwheel: { load: () => import('@/courses/pinwheel.darts.json') },
  lighthouse: { load: () => import('@/courses/lighthouse.darts.json') },
  eclipse: { load: () => import('@/courses/eclipse.darts.json') },
  'corner-pub': { load: () => import('@/courses/corner-pub.darts.json') },
  ...LESSON_FILES,
};

/** Returns the id of the bundled design that has this `origin`. */
export const bundledId = (origin: string): string => PREFIX + origin;

export const BUNDLED_IDS = Object.keys(FILES).map(bundledId);
export const STARTER_ID = BUNDLED_IDS[0];

export const LESSON_IDS = Object.keys(LESSON_FILES).map(bundledId);

export const SCHOOL = 'golf-school';

/** The pack of all the lessons has this id. */
export const SCHOOL_ID = bundledId(SCHOOL);

export const isBundled = (id: string): boolean => id === SCHOOL_ID || BUNDLED_IDS.includes(id);

export const loadBundledFile = async (id: string): Promise<string> =>
  JSON.stringify((await FILES[id.slice(PREFIX.length)].load()).default);

export const bundledFacts = (id: string): BundledFacts => FILES[id.slice(PREFIX.length)];
