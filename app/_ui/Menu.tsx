import { DropdownMenu } from 'radix-ui';
import { Fragment, type ReactNode } from 'react';
import { type Command, formatKeys } from './commands';
import { isUsingPointer } from './focus';
import styles from './popups.module.css';

interface MenuProps {
  sections: readonly (readonly Command[])[];
  startsOpen?: boolean;
  children: ReactNode;
}

/** The menu opens from the button that it wraps. */
export function Menu({ sections, startsOpen, children }: MenuProps): ReactNode {
  return (
    <DropdownMenu.Root modal={false} defaultOpen={startsOpen}>
      <DropdownMenu.Trigger asChild>{children}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className={styles.menu}
          align="start"
          sideOffset={4}
          collisionPadding={8}
          onCloseAutoFocus={(event) => isUsingPointer() && event.preventDefault()}
        >
          {sections.map((commands, index) => (
            <Fragment key={commands[0].id}>
              {index > 0 && <DropdownMenu.Separator className={styles.separator} />}
              {commands.map(({ id, label, icon: Icon, keys, disabled, run }) => (
                <DropdownMenu.Item key={id} className={styles.item} disabled={disabled} onSelect={run}>
                  {Icon && <Icon size={16} aria-hidden />}
                  <span className="grow">{label}</span>
                  {keys && <kbd>{formatKeys(keys[0])}</kbd>}
                </DropdownMenu.Item>
              ))}
            </Fragment>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
