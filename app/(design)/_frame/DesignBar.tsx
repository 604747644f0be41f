import { CircleHelp, Link2, Menu as MenuIcon, Printer, SaveAll, SunMoon } from 'lucide-react';
import dynamic from 'next/dynamic';
import { usePathname, useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { libraryCommands } from '@/app/_files/library-commands';
import { startPrintWorker } from '@/app/_print/print-worker';
import { HelpDialog } from '@/app/_shell/HelpDialog';
import { MODE_LOOKS, MODES, modeAt, pathTo } from '@/app/_shell/routes';
import styles from '@/app/_shell/shell.module.css';
import { WorkBar } from '@/app/_shell/WorkBar';
import { saveCommand, versionsCommand } from '@/app/_shell/work-commands';
import { useWorkspace } from '@/app/_shell/workspace-context';
import { saveToNewFile } from '@/app/_store/work-files';
import { Button } from '@/app/_ui/Button';
import type { Command } from '@/app/_ui/commands';
import { Link } from '@/app/_ui/Link';
import { Menu } from '@/app/_ui/Menu';
import { showDialog } from '@/app/_ui/notices';
import { toggleTheme } from '@/app/_ui/theme';
import { useCommands } from '@/app/_ui/use-commands';
import { StoreBanner } from './StoreBanner';
import { useFileReminder } from './use-file-reminder';

const ShareDialog = dynamic(() => import('./ShareDialog'));

function Modes({ id }: { id: string }): ReactNode {
  const current = modeAt(usePathname());
  return (
    <nav className={styles.modes} aria-label="Screens">
      {MODES.map((mode) => {
        const { label, icon: Icon } = MODE_LOOKS[mode];
        return (
          <Link
            key={mode}
            href={pathTo(mode, id)}
            prefetch="auto"
            onPointerEnter={mode === 'print' ? startPrintWorker : undefined}
            aria-current={mode === current ? 'page' : undefined}
          >
            <Icon size={16} aria-hidden />
            <span>{label}</span>
          </Link>
        );
      })}
    </nav>
  );
}

export function DesignBar(): ReactNode {
  const workspace = useWorkspace();
  const router = useRouter();

  const id = useStore(workspace.store, (state) => state.id);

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
      saveCommand(workspace),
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

  const menu = (
    <Menu sections={sections}>
      <Button icon={MenuIcon} aria-label="File" look="quiet">
        <span className={styles.tabletUp}>File</span>
      </Button>
    </Menu>
  );
  return (
    <>
      <WorkBar workspace={workspace} start={menu} middle={<Modes id={id} />} commands={[share, help]} />
      <StoreBanner />
    </>
  );
}
