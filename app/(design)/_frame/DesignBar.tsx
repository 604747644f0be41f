import {
  CircleHelp,
  Dices,
  History,
  Link2,
  type LucideIcon,
  Menu as MenuIcon,
  Pencil,
  Printer,
  Save,
  SunMoon,
} from 'lucide-react';
import Link from 'next/link';
import { usePathname, useRouter } from 'next/navigation';
import { type ReactNode, useEffect } from 'react';
import { useStore } from 'zustand';
import { Bar } from '@/app/_shell/Bar';
import { HelpDialog } from '@/app/_shell/HelpDialog';
import { libraryCommands } from '@/app/_shell/library-commands';
import { MODES, type Mode, pathTo } from '@/app/_shell/routes';
import styles from '@/app/_shell/shell.module.css';
import { saveToFile } from '@/app/_store/files';
import type { SaveStatus } from '@/app/_store/workspace';
import { Button, CommandButton } from '@/app/_ui/Button';
import type { Command } from '@/app/_ui/commands';
import { Menu } from '@/app/_ui/Menu';
import { showDialog } from '@/app/_ui/notices';
import { toggleTheme } from '@/app/_ui/theme';
import { useCommands } from '@/app/_ui/use-commands';
import { titleOf } from '@/lib/core/file/about';
import { ShareDialog } from './ShareDialog';
import { VersionsDialog } from './VersionsDialog';
import { useWorkspace } from './workspace-context';

const MODE_TABS: Record<Mode, readonly [string, LucideIcon]> = {
  edit: ['Design', Pencil],
  play: ['Play', Dices],
  print: ['Print', Printer],
};

const STATUS_TEXT: Record<SaveStatus, string> = {
  bundled: 'Edits go to a copy',
  saving: 'Saving…',
  saved: 'Saved in this browser',
  full: 'Not saved',
  blocked: 'Not saved',
};

const FAILURES: Partial<Record<SaveStatus, string>> = {
  full: 'This browser’s storage is full, so your changes are not being saved.',
  blocked: 'This browser blocks storage, so your changes are not being saved.',
};

export function DesignBar(): ReactNode {
  const workspace = useWorkspace();
  const router = useRouter();
  const pathname = usePathname();
  const id = useStore(workspace.store, (state) => state.id);
  const status = useStore(workspace.store, (state) => state.status);
  const title = useStore(workspace.store, (state) => titleOf(state.history.present));
  // biome-ignore lint/correctness/useExhaustiveDependencies: Next resets the title on each navigation.
  useEffect(() => {
    document.title = `${title} · Hexlinks`;
  }, [title, pathname]);

  const save: Command = {
    id: 'save',
    label: 'Save a file',
    icon: Save,
    keys: ['mod+s'],
    run: () => void saveToFile(workspace),
  };
  const share: Command = {
    id: 'share',
    label: 'Share a link',
    icon: Link2,
    run: () => showDialog(<ShareDialog design={workspace.design} />),
  };
  const help: Command = {
    id: 'help',
    label: 'Help and shortcuts',
    icon: CircleHelp,
    keys: ['?'],
    run: () => showDialog(<HelpDialog />),
  };
  const sections: Command[][] = [
    libraryCommands(router),
    [
      save,
      share,
      { id: 'print', label: 'Print', icon: Printer, keys: ['mod+p'], run: () => router.push(pathTo('print', id)) },
      {
        id: 'versions',
        label: 'Earlier versions',
        icon: History,
        run: () => showDialog(<VersionsDialog workspace={workspace} />),
      },
    ],
    [{ id: 'theme', label: 'Light or dark', icon: SunMoon, run: toggleTheme }, help],
  ];
  useCommands({ File: sections.flat() });

  return (
    <>
      <Bar
        start={
          <>
            <Menu sections={sections}>
              <Button icon={MenuIcon} aria-label="File" look="quiet">
                <span className={styles.tabletUp}>File</span>
              </Button>
            </Menu>
            <h1 className={`ellipsis ${styles.title}`}>{title}</h1>
          </>
        }
        middle={
          <nav className={styles.modes} aria-label="Screens">
            {MODES.map((mode) => {
              const [text, Icon] = MODE_TABS[mode];
              return (
                <Link key={mode} href={pathTo(mode, id)} aria-current={pathname === `/${mode}` ? 'page' : undefined}>
                  <Icon size={16} aria-hidden />
                  <span>{text}</span>
                </Link>
              );
            })}
          </nav>
        }
        end={
          <>
            <span className={`muted ${styles.wideOnly}`} data-testid="save-status">
              {STATUS_TEXT[status]}
            </span>
            <CommandButton command={share} />
            <CommandButton command={help} />
          </>
        }
      />
      {FAILURES[status] && (
        <div className="row warning" role="alert">
          <span className="grow">{FAILURES[status]} Save a file to keep them.</span>
          <CommandButton command={save} withText look="primary" />
        </div>
      )}
    </>
  );
}
