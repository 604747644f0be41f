import type { LucideIcon } from 'lucide-react';
import { Tooltip } from 'radix-ui';
import type { ComponentProps, ReactNode } from 'react';
import { type Command, formatKeys } from './commands';
import styles from './controls.module.css';
import { Link } from './Link';

interface ButtonProps extends ComponentProps<'button'> {
  look?: 'plain' | 'quiet' | 'primary';
  icon?: LucideIcon;
  /** Names a button that shows no text, and becomes its tooltip. */
  label?: string;
  keys?: string;
  tipSide?: 'right';
  /** Lets a quick second tap count. */
  repeats?: boolean;
}

export function Button(props: ButtonProps): ReactNode {
  const { look, icon: Icon, label, keys, tipSide, repeats, className = '', children, ...rest } = props;
  const button = (
    <button
      type="button"
      className={`${styles.button} ${className}`}
      data-look={look ?? (label ? 'quiet' : 'plain')}
      data-bare={Boolean(label)}
      data-repeats={repeats}
      aria-label={label}
      {...rest}
    >
      {Icon && <Icon size={18} aria-hidden />}
      {children}
    </button>
  );
  const tip = label ?? (keys && typeof children === 'string' ? children : null);
  if (!tip) return button;
  return (
    <Tooltip.Root>
      <Tooltip.Trigger asChild>{button}</Tooltip.Trigger>
      <Tooltip.Portal>
        <Tooltip.Content className={styles.tip} side={tipSide ?? 'bottom'} sideOffset={6} collisionPadding={6}>
          {tip}
          {keys && <kbd>{formatKeys(keys)}</kbd>}
        </Tooltip.Content>
      </Tooltip.Portal>
    </Tooltip.Root>
  );
}

/** Shows a link that looks like a button. */
export const LinkButton = ({
  look = 'plain',
  ...link
}: Pick<ButtonProps, 'look'> & ComponentProps<typeof Link>): ReactNode => (
  <Link className={styles.button} data-look={look} {...link} />
);

interface CommandButtonProps extends ButtonProps {
  command: Command;
  withText?: boolean;
}

/** Shows the command's icon, and its label too with `withText`. */
export function CommandButton({ command, withText, ...rest }: CommandButtonProps): ReactNode {
  return (
    <Button
      icon={command.icon}
      label={withText ? undefined : command.label}
      keys={command.keys?.[0]}
      disabled={command.disabled}
      repeats={command.repeats}
      onClick={command.run}
      {...rest}
    >
      {withText ? command.label : rest.children}
    </Button>
  );
}

export const CommandButtons = ({ commands }: { commands: readonly Command[] }): ReactNode =>
  commands.map((command) => <CommandButton key={command.id} command={command} />);
