/** Lists the screens of each sport. No other shared code of the app names a sport. */
import type { Design, EventOrTour } from '@/lib/work/sports';
import { DARTS_SCREENS } from './_darts/screens';
import { GOLF_SCREENS } from './_golf/screens';
import type { AllPrintControls, EventScreens, SportScreens } from './_shell/sport-screens';

const SCREENS: { readonly [Kind in Design['kind']]: SportScreens<Extract<Design, { kind: Kind }>> } = {
  course: GOLF_SCREENS,
  board: DARTS_SCREENS,
};

/** The screens take any design, so the caller has to give them one of this kind. */
export const screensOf = ({ kind }: Pick<Design, 'kind'>): SportScreens => SCREENS[kind] as unknown as SportScreens;

/** The home screen reads this list, because that of `lib` would bring the readers of all files along. */
export const ALL_SCREENS = Object.entries(SCREENS) as [kind: Design['kind'], screens: SportScreens][];

export const ALL_EVENT_SCREENS = ALL_SCREENS.flatMap(([, { events }]) => events ?? []);

export const eventScreensOf = ({ kind }: Pick<EventOrTour, 'kind'>): EventScreens =>
  ALL_EVENT_SCREENS.find(({ kinds }) => kinds.includes(kind)) as EventScreens;

export const loadPrintControls = async (): Promise<AllPrintControls> =>
  Object.fromEntries(
    await Promise.all(ALL_SCREENS.map(async ([kind, screens]) => [kind, await screens.loadPrintControls()])),
  );
