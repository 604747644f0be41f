import { Dices, type LucideIcon, Pencil, Printer } from 'lucide-react';
import type { useRouter } from 'next/navigation';
import { STARTER_ID } from '@/app/_store/bundled';
import type { Work } from '@/lib/design/work';

export const MODES = ['edit', 'play', 'print'] as const;
export type Mode = (typeof MODES)[number];

export const MODE_LOOKS: Record<Mode, { readonly label: string; readonly icon: LucideIcon }> = {
  edit: { label: 'Design', icon: Pencil },
  play: { label: 'Play', icon: Dices },
  print: { label: 'Print', icon: Printer },
};

export type Router = ReturnType<typeof useRouter>;

export const pathTo = (mode: Mode, id: string, extra: Record<string, string> = {}): string =>
  `/${mode}?${new URLSearchParams({ id, ...extra })}`;

/** A static site's paths end in a slash. */
export const modeAt = (pathname: string): Mode | undefined =>
  MODES.find((mode) => pathname.replace(/\/$/, '') === `/${mode}`);

export const GUIDED_HOLE = pathTo('play', STARTER_ID, { hole: '1', guide: 'on' });

export const packPath = (id: string): string => `/pack?${new URLSearchParams({ id })}`;

export const EVENT_TABS = ['invite', 'players', 'scores', 'leaderboard', 'print'] as const;
export type EventTab = (typeof EVENT_TABS)[number];

/** An event by its key, and the id of the event or tour that holds it. */
export interface EventPlace {
  readonly id: string;
  readonly key: string;
}

export const eventPath = ({ id, key }: EventPlace, tab: EventTab, extra: Record<string, string> = {}): string =>
  `/event?${new URLSearchParams({ id, key, tab, ...extra })}`;

export const roundPath = ({ id, key }: EventPlace): string => `/play/round?${new URLSearchParams({ id, key })}`;

export const tourPath = (id: string, extra: Record<string, string> = {}): string =>
  `/tour?${new URLSearchParams({ id, ...extra })}`;

/** Where a piece of work opens. A guest is there to play. */
export function pathOf(id: string, work: Work): string {
  if (work.kind === 'event') {
    const place = { id, key: work.key };
    const hasCards = work.entries.some(({ cards }) => cards.length > 0);
    return work.isGuest ? roundPath(place) : eventPath(place, hasCards ? 'scores' : 'invite');
  }
  return work.kind === 'tour' ? tourPath(id) : work.kind === 'pack' ? packPath(id) : pathTo('edit', id);
}
