import { X } from 'lucide-react';
import { Dialog as Primitive } from 'radix-ui';
import { type ReactNode, useRef } from 'react';
import { Button } from './Button';
import { closeDialog } from './notices';
import styles from './popups.module.css';

interface DialogProps {
  title: string;
  wide?: boolean;
  /** This is true if the dialog holds the user's choices, so that a stray click beside it leaves it open. */
  hasInput?: boolean;
  /** Only a dialog that was not opened by `showDialog` needs this. */
  onClose?: () => void;
  children: ReactNode;
}

/** The dialog is open for as long as it is rendered. */
export function Dialog({ title, wide, hasInput, onClose = closeDialog, children }: DialogProps): ReactNode {
  const content = useRef<HTMLDivElement>(null);
  // Focus on the close button would pop up its tooltip, which takes the first Escape for itself.
  const focusContent = (event: Event): void => {
    event.preventDefault();
    content.current?.focus();
  };
  return (
    <Primitive.Root open onOpenChange={onClose}>
      <Primitive.Portal>
        <Primitive.Overlay className={styles.backdrop}>
          <Primitive.Content
            ref={content}
            className={styles.dialog}
            data-wide={wide}
            aria-describedby={undefined}
            onOpenAutoFocus={focusContent}
            onInteractOutside={(event) => hasInput && event.preventDefault()}
          >
            <div className="row">
              <Primitive.Title className="grow">{title}</Primitive.Title>
              <Button icon={X} label="Close" onClick={onClose} />
            </div>
            {children}
          </Primitive.Content>
        </Primitive.Overlay>
      </Primitive.Portal>
    </Primitive.Root>
  );
}
