import type { LucideIcon } from 'lucide-react';
import { useEffectEvent, useLayoutEffect } from 'react';
import { finishTyping, isTyping, ownsKeys } from './focus';

/** A command is one thing that the user can do. The same record feeds buttons, menus, shortcuts and the help sheet. */
export interface Command {
  readonly id: string;
  readonly label: string;
  readonly icon?: LucideIcon;
  /** Keys read like `mod+shift+z`, where `mod` is Ctrl or ⌘. The first is the one shown. */
  readonly keys?: readonly [string, ...string[]];
  /** The browser turns these keys into an event of its own, such as `copy`, so they are only shown. */
  readonly isNative?: boolean;
  /** It is meant to be given again and again, so a held key or a quick second tap counts. */
  readonly repeats?: boolean;
  readonly disabled?: boolean;
  readonly run: () => void;
}

export type CommandGroups = Readonly<Record<string, readonly Command[]>>;

const KEY_NAMES: Record<string, string> = {
  shift: 'Shift',
  escape: 'Esc',
  delete: 'Del',
  enter: 'Enter',
  arrowleft: '←',
  arrowright: '→',
  arrowup: '↑',
  arrowdown: '↓',
  pageup: 'PgUp',
  pagedown: 'PgDn',
};

export function formatKeys(keys: string): string {
  const isApple = typeof navigator !== 'undefined' && /Mac|iPhone|iPad/.test(navigator.userAgent);
  const nameOf = (key: string): string =>
    key === 'mod' ? (isApple ? '⌘' : 'Ctrl') : (KEY_NAMES[key] ?? key.toUpperCase());
  return keys
    .split(/\+(?!$)/)
    .map(nameOf)
    .join('+');
}

function keysOf(event: KeyboardEvent): string {
  // Letters of other scripts go by their place on the keyboard.
  const typed = /^[^ -~]$/.test(event.key) && event.code.startsWith('Key') ? event.code.slice(3) : event.key;
  const key = typed.toLowerCase();
  // Some layouts need Shift to reach digits and signs, so it counts only with letters and named keys.
  const shift = event.shiftKey && /^[a-z]/.test(key);
  return `${event.ctrlKey || event.metaKey ? 'mod+' : ''}${shift ? 'shift+' : ''}${key}`;
}

export function useShortcuts(commands: readonly Command[]): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    // Autofill sends key events that have no key.
    if (!event.key || event.defaultPrevented || event.altKey || event.isComposing) return;
    const [keys, { target }] = [keysOf(event), event];
    const command = commands.find((each) => !each.disabled && !each.isNative && each.keys?.includes(keys));
    if (!command || ownsKeys(target, keys)) return;
    event.preventDefault();
    if (event.repeat && !command.repeats) return;
    finishTyping();
    command.run();
    if (isTyping(target) && keys !== 'escape') target.focus();
  });
  // A plain effect runs after the screen shows, and on a busy device the first key would go to the browser.
  useLayoutEffect(() => {
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);
}
