import { useEffect } from 'react';
import { type CommandGroups, useShortcuts } from './commands';

/** Lists the ways of working that are not commands, each with what it does and how. */
export type GestureHints = readonly (readonly [what: string, how: string])[];

/** The screen offers these commands and gestures at the moment. */
export const activeCommands = new Set<{ groups: CommandGroups; gestures: GestureHints }>();

/** Makes commands work by their keys, and lists them in the help sheet, while the caller is on screen. */
export function useCommands(groups: CommandGroups, gestures: GestureHints = []): void {
  useShortcuts(Object.values(groups).flat());
  useEffect(() => {
    const entry = { groups, gestures };
    activeCommands.add(entry);
    return () => void activeCommands.delete(entry);
  });
}
