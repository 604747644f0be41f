import { CalendarRange, MessageSquareReply, Trophy } from 'lucide-react';
import type { EventScreens } from '@/app/_shell/sport-screens';

export const EVENT_TABS = ['invite', 'players', 'scores', 'leaderboard', 'print'] as const;
export type EventTab = (typeof EVENT_TABS)[number];

/** An event is found by its key, and by the id of the event or tour that holds it. */
export interface EventPlace {
  readonly id: string;
  readonly key: string;
}

export const eventPath = ({ id, key }: EventPlace, tab: EventTab, extra: Record<string, string> = {}): string =>
  `/event?${new URLSearchParams({ id, key, tab, ...extra })}`;

export const roundPath = ({ id, key }: EventPlace): string => `/play/round?${new URLSearchParams({ id, key })}`;

export const tourPath = (id: string, extra: Record<string, string> = {}): string =>
  `/tour?${new URLSearchParams({ id, ...extra })}`;

export const cardOf: EventScreens['cardOf'] = (id, { kind, key, isGuest, isPlaytest, hasResults }) => {
  if (kind === 'tour') return { icon: CalendarRange, action: 'Open', path: tourPath(id) };
  const [place, icon] = [{ id, key }, isPlaytest ? MessageSquareReply : Trophy];
  // A guest is there to play.
  if (isGuest) return { icon, action: 'Play', path: roundPath(place) };
  return { icon, action: 'Open', path: eventPath(place, hasResults ? 'scores' : 'invite') };
};
