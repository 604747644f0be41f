import type { ReactNode } from 'react';
import { formatKeys } from '@/app/_ui/commands';
import { Dialog } from '@/app/_ui/Dialog';
import { Link } from '@/app/_ui/Link';
import { closeDialog } from '@/app/_ui/notices';
import { activeCommands, type GestureHints } from '@/app/_ui/use-commands';
import styles from './shell.module.css';

export function HelpDialog(): ReactNode {
  const sections: [string, GestureHints][] = [...activeCommands].flatMap(({ groups }) =>
    Object.entries(groups).map(([title, commands]): [string, GestureHints] => [
      title,
      commands.flatMap(({ label, keys }) => (keys ? [[label, formatKeys(keys[0])] as const] : [])),
    ]),
  );
  sections.push(['On the picture', [...activeCommands].flatMap(({ gestures }) => gestures)]);
  return (
    <Dialog title="Help and shortcuts" wide>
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
