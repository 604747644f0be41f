import { Dices, type LucideIcon, Pencil, Printer } from 'lucide-react';
import type { useRouter } from 'next/navigation';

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

export const packPath = (id: string): string => `/pack?${new URLSearchParams({ id })}`;
