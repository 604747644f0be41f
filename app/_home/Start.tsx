'use client';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { libraryCommands } from '@/app/_files/library-commands';
import { CommandButton } from '@/app/_ui/Button';
import { useShortcuts } from '@/app/_ui/commands';

export function Start(): ReactNode {
  const commands = libraryCommands(useRouter());
  useShortcuts(commands);
  return (
    <div className="row wrap">
      {commands.map((command, index) => (
        <CommandButton key={command.id} command={command} withText look={index === 0 ? 'primary' : 'plain'} />
      ))}
    </div>
  );
}
