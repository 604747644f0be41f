'use client';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { BundledDesigns } from './_home/BundledDesigns';
import home from './_home/home.module.css';
import { OwnDesigns } from './_home/OwnDesigns';
import { Together } from './_home/Together';
import { Bar } from './_shell/Bar';
import { backUpEverything } from './_shell/backups';
import { libraryCommands } from './_shell/library-commands';
import shell from './_shell/shell.module.css';
import { Boundary } from './_ui/Boundary';
import { CommandButton } from './_ui/Button';
import { useShortcuts } from './_ui/commands';

export default function HomePage(): ReactNode {
  const commands = libraryCommands(useRouter());
  useShortcuts(commands);
  return (
    <>
      <Bar
        end={
          <Link href="/rules" prefetch={false}>
            Rules
          </Link>
        }
      />
      <main className={`stack ${shell.page}`}>
        <div className={`stack ${home.hero}`}>
          <h1>A workshop for dice sports</h1>
          <p>
            Paint a golf course or draw a darts board, play it at once, see what the dice make of it, and print it. Your
            work stays in this browser.
          </p>
          <div className="row wrap">
            {commands.map((command, index) => (
              <CommandButton key={command.id} command={command} withText look={index === 0 ? 'primary' : 'plain'} />
            ))}
          </div>
        </div>
        <Boundary name="list of your designs">
          <OwnDesigns />
        </Boundary>
        <BundledDesigns />
        <Together />
        <p className="muted">
          One file can hold all your designs and games.{' '}
          <button type="button" className={home.link} onClick={backUpEverything}>
            Make a backup
          </button>
          , and restore it with “Open a file”.
        </p>
        <p className="muted">Hexlinks is an unofficial companion to the games Epic Dice Golf and Dicey Darts.</p>
      </main>
    </>
  );
}
