import Link from 'next/link';
import { type ReactNode, useEffect } from 'react';
import { type CommandGroups, formatKeys, useShortcuts } from '@/app/_ui/commands';
import { Dialog } from '@/app/_ui/Dialog';
import { closeDialog } from '@/app/_ui/notices';
import styles from './shell.module.css';

/** Ways of working that are not commands, as what they do and how. */
export type GestureHints = readonly (readonly [what: string, how: string])[];

const offered = new Set<{ groups: CommandGroups; gestures: GestureHints }>();

/** Makes commands work by their keys, and lists them in the help sheet, while the caller is on screen. */
export function useCommands(groups: CommandGroups, gestures: GestureHints = []): void {
  useShortcuts(Object.values(groups).flat());
  useEffect(() => {
    const entry = { groups, gestures };
    offered.add(entry);
    return () => void offered.delete(entry);
  });
}

export const VIEW_GESTURES: GestureHints = [
  ['Pan', 'Wheel, Space+drag, two fingers'],
  ['Zoom', 'Ctrl+wheel, pinch'],
];

export function HelpDialog(): ReactNode {
  const sections: [string, GestureHints][] = [...offered].flatMap(({ groups }) =>
    Object.entries(groups).map(([title, commands]): [string, GestureHints] => [
      title,
      commands.flatMap(({ label, keys }) => (keys ? [[label, formatKeys(keys[0])] as const] : [])),
    ]),
  );
  sections.push(['On the picture', [...offered].flatMap(({ gestures }) => gestures)]);
  return (
    <Dialog title="Help and shortcuts" wide onClose={closeDialog}>
      <p>
        New to the games?{' '}
        <Link href="/rules" onClick={closeDialog}>
          Read the rules
        </Link>
        .
      </p>
      <div className={styles.help}>
        {sections
          .filter(([, rows]) => rows.length > 0)
          .map(([title, rows]) => (
            <section key={title}>
              <h3>{title}</h3>
              <ul>
                {rows.map(([what, how]) => (
                  <li key={what} className="row">
                    <span className="grow">{what}</span>
                    <kbd>{how}</kbd>
                  </li>
                ))}
              </ul>
            </section>
          ))}
      </div>
    </Dialog>
  );
}
