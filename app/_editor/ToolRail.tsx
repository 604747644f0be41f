import { Ellipsis, type LucideIcon } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { type StoreApi, useStore } from 'zustand';
import { Button, CommandButton } from '@/app/_ui/Button';
import type { Command } from '@/app/_ui/commands';
import { Menu } from '@/app/_ui/Menu';
import { announce } from '@/app/_ui/notices';

/** A tool on the rail has these besides its gestures. */
export interface NamedTool<Id extends string> {
  readonly id: Id;
  readonly label: string;
  readonly key?: string;
  readonly icon: LucideIcon;
  readonly hint?: string;
}

interface ToolTaker<Id> {
  readonly store: Pick<StoreApi<{ readonly tool: Id }>, 'getState' | 'getInitialState' | 'subscribe'>;
  takeTool(id: Id): void;
}

export const toolCommand = <Id extends string>(
  editor: ToolTaker<Id>,
  { id, label, icon, key, hint = '' }: NamedTool<Id>,
): Command => ({
  id,
  label,
  icon,
  keys: key ? [key] : undefined,
  run() {
    editor.takeTool(id);
    announce(`${label}. ${hint}`);
  },
});

interface ToolRailProps<Id extends string> {
  editor: ToolTaker<Id>;
  groups: readonly (readonly NamedTool<Id>[])[];
}

export function ToolRail<Id extends string>({ editor, groups }: ToolRailProps<Id>): ReactNode {
  const inHand = useStore(editor.store, ({ tool }) => tool);
  return groups.map((tools, index) => (
    <Fragment key={tools[0].id}>
      {index > 0 && <hr />}
      {tools.map((tool) => (
        <CommandButton
          key={tool.id}
          command={toolCommand(editor, tool)}
          tipSide="right"
          aria-pressed={tool.id === inHand}
        />
      ))}
    </Fragment>
  ));
}

interface MoreToolsProps<Id extends string> extends ToolRailProps<Id> {
  commands: readonly Command[];
}

/** Keeps the rarer tools in a menu. The one that is in hand shows beside it. */
export function MoreTools<Id extends string>({ editor, groups, commands }: MoreToolsProps<Id>): ReactNode {
  const inHand = useStore(editor.store, ({ tool }) => groups.flat().find(({ id }) => id === tool));
  const sections = groups.map((tools) => tools.map((tool) => toolCommand(editor, tool)));
  return (
    <>
      <Menu sections={[...sections, commands]}>
        <Button icon={Ellipsis} label="More tools" tipSide="right" />
      </Menu>
      {inHand && <ToolRail editor={editor} groups={[[inHand]]} />}
    </>
  );
}
