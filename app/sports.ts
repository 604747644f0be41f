/** Lists the screens of each sport. No other shared code of the app names a sport. */
import { ALL_SPORTS, type Design, type EventOrTour, sportOf } from '@/lib/work/sports';
import { DARTS_SCREENS } from './_darts/screens';
import { GOLF_SCREENS } from './_golf/screens';
import type { AllPrintControls, EventScreens, SportScreens } from './_shell/sport-screens';

const SCREENS: { readonly [Kind in Design['kind']]: SportScreens<Extract<Design, { kind: Kind }>> } = {
  course: GOLF_SCREENS,
  board: DARTS_SCREENS,
};

/** The screens take any design, so the caller has to give them one of this kind. */
export const screensOf = ({ kind }: Pick<Design, 'kind'>): SportScreens => SCREENS[kind] as unknown as SportScreens;

export const eventScreensOf = (work: EventOrTour): EventScreens => screensOf(sportOf(work)).events as EventScreens;

export const loadPrintControls = async (): Promise<AllPrintControls> =>
  Object.fromEntries(
    await Promise.all(ALL_SPORTS.map(async (sport) => [sport.kind, await screensOf(sport).loadPrintControls()])),
  );
