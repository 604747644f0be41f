import { CircleHelp, Link2, Menu as MenuIcon, Printer, Save, SaveAll, SunMoon } from 'lucide-react';
import dynamic from 'next/dynamic';
import { usePathname, useRouter } from 'next/navigation';
import { type ReactNode, useEffect } from 'react';
import { useStore } from 'zustand';
import { libraryCommands } from '@/app/_library/library-commands';
import { Bar } from '@/app/_shell/Bar';
import { HelpDialog } from '@/app/_shell/HelpDialog';
import { MODE_LOOKS, MODES, modeAt, pathTo } from '@/app/_shell/routes';
import { STATUS_TEXT } from '@/app/_shell/save-status';
import styles from '@/app/_shell/shell.module.css';
import { versionsCommand } from '@/app/_shell/versions-command';
import { useWorkspace } from '@/app/_shell/workspace-context';
import { saveToFile, saveToNewFile } from '@/app/_store/files';
import { Button, CommandButton } from '@/app/_ui/Button';
import type { Command } from '@/app/_ui/commands';
import { Link } from '@/app/_ui/Link';
import { Menu } from '@/app/_ui/Menu';
import { showDialog } from '@/app/_ui/notices';
import { toggleTheme } from '@/app/_ui/theme';
import { useCommands } from '@/app/_ui/use-commands';
import { titleOf } from '@/lib/core/file/about';
import { StoreBanner } from './StoreBanner';
import { useFileReminder } from './use-file-reminder';

const ShareDialog = dynamic(() => import('./ShareDialog'));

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
    run: () => showDialog(<ShareDialog workspace={workspace} />),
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
      {
        id: 'save-as',
        label: 'Save as…',
        icon: SaveAll,
        keys: ['mod+shift+s'],
        run: () => void saveToNewFile(workspace),
      },
      share,
      { id: 'print', label: 'Print', icon: Printer, keys: ['mod+p'], run: () => router.push(pathTo('print', id)) },
      versionsCommand(workspace),
    ],
    [{ id: 'theme', label: 'Light or dark', icon: SunMoon, run: toggleTheme }, help],
  ];
  useCommands({ File: sections.flat() });
  useFileReminder(workspace);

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
              const { label, icon: Icon } = MODE_LOOKS[mode];
              return (
                <Link
                  key={mode}
                  href={pathTo(mode, id)}
                  prefetch="auto"
                  aria-current={modeAt(pathname) === mode ? 'page' : undefined}
                >
                  <Icon size={16} aria-hidden />
                  <span>{label}</span>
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
      <StoreBanner save={save} />
    </>
  );
}
