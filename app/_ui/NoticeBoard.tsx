import { X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Button } from './Button';
import { closeDialog, dismissToast, useNotices } from './notices';
import styles from './popups.module.css';
import { useWindowEvent } from './use-window-event';

const TOAST_MS = 8000;

function Toasts(): ReactNode {
  const toast = useNotices((notices) => notices.toast);
  useEffect(() => {
    if (!toast) return;
    const timer = setTimeout(dismissToast, TOAST_MS);
    return () => clearTimeout(timer);
  }, [toast]);
  return (
    <div className={styles.toasts} role="status">
      {toast && (
        <div className={`row ${styles.toast}`}>
          <span className="grow">{toast.message}</span>
          {toast.action && (
            <Button
              onClick={() => {
                dismissToast();
                toast.action?.run();
              }}
            >
              {toast.action.label}
            </Button>
          )}
          <Button icon={X} label="Dismiss" onClick={dismissToast} />
        </div>
      )}
    </div>
  );
}

const Announcer = (): ReactNode => (
  <div className="unseen" aria-live="polite" data-testid="announcer">
    {useNotices((notices) => notices.announcement)}
  </div>
);

export function NoticeBoard(): ReactNode {
  // A dialog belongs to the screen that opened it.
  useWindowEvent('popstate', closeDialog);
  return (
    <>
      {useNotices((notices) => notices.dialog)}
      <Toasts />
      <Announcer />
    </>
  );
}
