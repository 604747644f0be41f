import { Fragment, type ReactNode } from 'react';
import { CommandButton } from '@/app/_ui/Button';
import type { Command } from '@/app/_ui/commands';

/** `chosen` is the id of the command whose tool is in hand. */
export const ToolRail = ({ groups, chosen }: { groups: readonly (readonly Command[])[]; chosen: string }): ReactNode =>
  groups.map((commands, index) => (
    <Fragment key={commands[0].id}>
      {index > 0 && <hr />}
      {commands.map((command) => (
        <CommandButton key={command.id} command={command} tipSide="right" aria-pressed={command.id === chosen} />
      ))}
    </Fragment>
  ));
