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

export const cardOf: EventScreens['cardOf'] = (id, work) => {
  if (work.kind === 'tour') return { icon: CalendarRange, action: 'Open', path: tourPath(id) };
  const [place, icon] = [{ id, key: work.key }, work.isPlaytest ? MessageSquareReply : Trophy];
  // A guest is there to play.
  if (work.isGuest) return { icon, action: 'Play', path: roundPath(place) };
  const hasCards = work.entries.some(({ cards }) => cards.length > 0);
  return { icon, action: 'Open', path: eventPath(place, hasCards ? 'scores' : 'invite') };
};
